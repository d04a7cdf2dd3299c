"""The parts of a stack: measuring each on one card, and sharing the room out."""
