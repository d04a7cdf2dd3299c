"""The Rules tab: a booklet's text and its pages."""
