"""The browser editor: a thin front on the library. Its routes serve its own page, and no other."""
