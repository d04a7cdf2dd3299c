"""The lock that every use of PDFium holds, since that library is not thread-safe."""

import threading

PDFIUM = threading.Lock()
