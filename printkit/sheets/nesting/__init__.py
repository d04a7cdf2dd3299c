"""Nesting tiles on as few sheets as possible. They are turned freely, but never mirrored."""
