"""What differs between a tile set, a deck and a map when they are built."""
