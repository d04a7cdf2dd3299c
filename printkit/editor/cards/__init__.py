"""What the Cards tab asks of the server."""
