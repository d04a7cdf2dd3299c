"""The marks that tell kinds of card apart without colour. The earlier, the easier to tell."""

MARKS = (
    *("star", "diamond", "triangle", "moon", "square", "flower", "hexagon", "circle", "cross"),
    *("ring", "hourglass", "arrow", "sun", "shield", "bolt", "drop", "heart", "leaf", "crown"),
    *("flame", "gear", "tower", "eye", "waves", "peak", "spade", "club", "sword", "spiral"),
    *("flag", "skull", "person", "paw", "flask", "snowflake", "compass"),
)
