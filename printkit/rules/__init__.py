"""The rules of both games. Pure: no files, drawing or printing."""
