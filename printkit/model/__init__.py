"""Frozen values in the players' words: hex, tile, tile set, deck, problem."""
