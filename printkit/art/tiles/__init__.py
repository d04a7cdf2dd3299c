"""A tile as a piece: its terrain, its borders and the marks printed over them."""
