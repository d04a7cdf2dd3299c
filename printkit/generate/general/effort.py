"""How much work a search has done, counted so that it is the same on every computer."""

# A unit is one try of a tile on a spot. So many make about a second on an ordinary computer.
SECOND = 3_000_000


class Effort:
    def __init__(self, grid_size: int) -> None:
        self.spent = 0
        self._sweep = 5 + grid_size // 900

    def sweep(self, times: int = 1) -> None:
        """Counts a step that is taken from every hex of a mask at once."""
        self.spent += times * self._sweep
