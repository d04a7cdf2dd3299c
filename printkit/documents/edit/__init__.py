"""Changing a YAML file's text in place, so that all that isn't changed stays as it was typed.

ruamel.yaml can't do this: it changes about a third of ordinary files on an unedited round trip.
"""
