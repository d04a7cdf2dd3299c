"""Named drawings that a card template can place: frames, ships, events and diagrams."""
