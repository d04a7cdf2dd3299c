"""Running printkit as a user does, and measuring its files with other libraries."""
