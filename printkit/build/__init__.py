"""A build: its parts are read, planned as sheets, and written by the chosen outputs."""
