"""What the Template tab asks: a template that is being designed, shown on a deck's cards."""
