"""Users' own pictures: decoded, resized, given bleed and cached."""
