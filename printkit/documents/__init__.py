"""YAML and JSON as nodes with a file and line, read by tables of keys and edited in place."""
