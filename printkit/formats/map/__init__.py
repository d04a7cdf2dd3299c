"""Maps, as files and as share codes."""
