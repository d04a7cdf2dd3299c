"""The spreadsheets in the manual's picture of the auto template, and the art that one names."""

from pathlib import Path

from PIL import Image, ImageDraw

TABLES = {
    "wilds.csv": """\
Name,Type,Picture,Text,Flavour,Points
High Pass,Ice,pass.png,Crossing takes two turns.,The road remembers every winter.,3
""",
    "fleet.csv": """\
Name,Faction,Class,Cost,When played,When lost,Hull,Shields,Speed,Range,Crew,Cargo,Set
Kestrel,Union,Frigate,3,Draw a card.,Lose 1 point.,4,2,5,1-3,12,0,Core
Leviathan,Swarm,Carrier,9,Launch two drones.,Each ship nearby takes 2 damage.,14,8,1,2,400,6,Core
""",
    "party.csv": """\
Category,Question
Stories,What is the worst advice that you ever followed?
Dares,Hum a tune until somebody names it.
""",
    "court.csv": """\
Name,Rank,Colour,Text
The Spy,2,gold,Look at another player's hand.
""",
}


def save_tables() -> None:
    for name, text in TABLES.items():
        Path(name).write_text(text, "utf-8")
    rise = Image.linear_gradient("L").resize((1500, 900))
    picture = Image.composite(
        Image.new("RGB", rise.size, "#fbd9b0"), Image.new("RGB", rise.size, "#4f86c6"), rise
    )
    draw = ImageDraw.Draw(picture)
    draw.ellipse((1080, 130, 1240, 290), "#fff8e0")
    ridges = {
        "#dfe9f5": [(0, 560), (380, 170), (700, 560), (960, 330), (1500, 680)],
        "#7d97bb": [(0, 700), (210, 480), (620, 760), (1210, 450), (1500, 620)],
        "#31476b": [(0, 720), (560, 860), (900, 820), (1500, 680)],
    }
    for colour, ridge in ridges.items():
        draw.polygon([*ridge, (1500, 900), (0, 900)], colour)
    picture.save("pass.png")
