"""Card templates: their boxes, and what they inherit and fill in."""
