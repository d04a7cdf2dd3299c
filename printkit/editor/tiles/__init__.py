"""What the Tiles tab asks of the server."""
