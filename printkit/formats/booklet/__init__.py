"""Reading rules and aids: `markdown` gives a booklet, and `pdfs` a PDF to bind in."""

MARKDOWN_SUFFIXES = (".md", ".markdown")
PDF_SUFFIX = ".pdf"
