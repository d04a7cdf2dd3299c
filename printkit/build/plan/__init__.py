"""From sources to sheets: what is printed, on which paper, and where."""
