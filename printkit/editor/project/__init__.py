"""The project on the Start tab: its forms, its parts, and copying the example."""
