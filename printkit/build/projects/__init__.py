"""A project: its file, the ordinary parts that it stands for, and their jobs bound into one."""
