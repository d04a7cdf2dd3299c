"""What the Map tab asks of the server."""
