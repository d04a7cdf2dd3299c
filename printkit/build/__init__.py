"""Ties the stages together: files, model, art, sheets, writers."""
