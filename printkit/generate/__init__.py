"""Searching for fair maps. The search has fast tables of its own, but `rules` has the last word."""
