"""Small things that stand on the terrain, and the planting of them."""
