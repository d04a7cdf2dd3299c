"""Side features: those that run from side to side, as roads do, and those that lie along a side."""
