"""What the Print tab asks of the server."""
