"""What a game's description means for a map. Pure: no files, drawing or printing."""
