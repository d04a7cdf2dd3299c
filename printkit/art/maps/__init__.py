"""A map as a picture: the real tile art, with what the rules say drawn over it."""
