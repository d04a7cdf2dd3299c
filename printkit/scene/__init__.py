"""Drawing primitives in millimetres, y downwards, with fonts and text fitting."""
