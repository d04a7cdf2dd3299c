"""Nesting tiles on as few sheets as possible. They are turned freely, but never mirrored.

Sheets are filled one at a time, by the fullest of three methods: `one_sheet`, `pairing` and
`interlocking`. Each compares a bounded number of tiles, so the cost is linear. They know only
pointed tops, so a flat-topped tile is laid with 30° less turn.
"""
