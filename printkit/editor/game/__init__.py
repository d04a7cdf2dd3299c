"""What the Game tab asks: its forms, the verdict on a draft, its samples and its files."""
