"""Users' SVG pictures: made safe, and then turned into shapes or pixels.

A BadValue from here is worded to follow the picture's name.
"""
