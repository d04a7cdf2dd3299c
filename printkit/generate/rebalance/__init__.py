"""Making a given map legal and fair again, with the smallest change that can be found."""
