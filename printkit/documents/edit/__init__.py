"""Changing a YAML file's text in place, so that all that isn't changed stays as it was typed."""
