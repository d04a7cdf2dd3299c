"""Pieces for a virtual table: as images, and as a Tabletop Simulator save."""
