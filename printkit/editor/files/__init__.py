"""What every tab does with files: list, open, save and upload them, and keep answers in them."""
