"""Reading a board: from its own file, a spreadsheet of numbered hexes, or Text Mapper's text."""
