"""The usual limits of a generated map. They stand apart, so that the help stays quick."""

SPREAD, RESOURCE_SPREAD = 0.05, 0.35
TABLE = (900.0, 900.0)
