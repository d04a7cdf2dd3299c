"""Reads a Tabletop Simulator save as the game is described to, with nothing of printkit's."""

import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import trimesh
from PIL import Image, ImageDraw

CARD_HEIGHT = 3.0625


def local(url):
    assert url.startswith("file:///")
    return Path(url.removeprefix("file:///"))


@lru_cache(maxsize=4)
def picture(url):
    with Image.open(local(url)) as image:
        assert image.mode == "RGB" and max(image.size) <= 4096
        return image.copy()


def mesh(url):
    return trimesh.load_mesh(local(url), process=False)


def bodies(url):
    """The separate solids of a mesh, whatever their texture."""
    scene = trimesh.load_scene(local(url), split_objects=True, group_material=False)
    return [trimesh.Trimesh(each.vertices, each.faces) for each in scene.geometry.values()]


def in_world(points, transform):
    """Unity scales, turns about z and then about y, and shifts. Seen from above, y is clockwise."""
    assert transform["rotX"] == 0
    x, y, z = (points * [transform[f"scale{axis}"] for axis in "XYZ"]).T
    roll, yaw = np.radians([transform["rotZ"], transform["rotY"]])
    x, y = x * np.cos(roll) - y * np.sin(roll), x * np.sin(roll) + y * np.cos(roll)
    x, z = x * np.cos(yaw) + z * np.sin(yaw), z * np.cos(yaw) - x * np.sin(yaw)
    return np.column_stack([x, y, z]) + [transform[f"pos{axis}"] for axis in "XYZ"]


def vertices(thing):
    """Where a model's vertices are. The game negates x as it reads a mesh."""
    return in_world(mesh(thing["CustomMesh"]["MeshURL"]).vertices * [-1, 1, 1], thing["Transform"])


def card_sides(card, holder=None):
    """A card's face and back, by its id. In a deck, it is the deck that lists the sheets."""
    number, slot = divmod(card["CardID"], 100)
    sheet = (holder or card)["CustomDeck"][str(number)]
    columns, rows = sheet["NumWidth"], sheet["NumHeight"]
    assert columns <= 10 and rows <= 7 and slot < max(1, columns * rows - 1)

    def cut(image):
        width, height = image.width // columns, image.height // rows
        assert image.size == (width * columns, height * rows)
        left, top = slot % columns * width, slot // columns * height
        return image.crop((left, top, left + width, top + height))

    back = picture(sheet["BackURL"])
    return cut(picture(sheet["FaceURL"])), cut(back) if sheet["UniqueBack"] else back


def card_size(card):
    """In mm."""
    face, _ = card_sides(card)
    height = CARD_HEIGHT * 25.4
    scales = card["Transform"]
    return height * face.width / face.height * scales["scaleX"], height * scales["scaleZ"]


@dataclass
class View:
    picture: Image.Image
    west: float
    north: float
    per_inch: float

    def pixel(self, x, z):
        return (x - self.west) * self.per_inch, (self.north - z) * self.per_inch

    def paint(self, corners, texture, spots):
        """One triangle, whose corners show those spots of the texture."""
        corners = np.column_stack(self.pixel(corners[:, 0], corners[:, 2]))
        origin = np.floor(corners.min(axis=0)).astype(int)
        corners -= origin
        size = tuple((np.ceil(corners.max(axis=0)) + 1).astype(int).tolist())
        matrix = np.linalg.solve(np.column_stack([corners, np.ones(3)]), spots).T.flatten()
        patch = texture.transform(size, Image.AFFINE, matrix.tolist(), Image.BILINEAR)
        mask = Image.new("1", size)
        ImageDraw.Draw(mask).polygon((corners - 0.5).round().flatten().tolist(), fill=1)
        self.picture.paste(patch, tuple(origin.tolist()), mask)


class Save:
    def __init__(self, path):
        self.keys = json.loads(Path(path).read_text("utf-8"))
        everything = self.keys["ObjectStates"]
        self.table = next(each for each in everything if each["Nickname"] == "Table")
        self.seats = [each for each in everything if each["Name"] == "HandTrigger"]
        self.things = [each for each in everything if each not in (self.table, *self.seats)]

    def named(self, name):
        return [each for each in self.things if each["Nickname"] == name]

    def from_above(self, per_inch):
        (west, _, south), (east, _, north) = trimesh.PointCloud(vertices(self.table)).bounds
        size = round((east - west) * per_inch), round((north - south) * per_inch)
        view = View(Image.new("RGB", size, "white"), west, north, per_inch)
        for thing in sorted([self.table, *self.things], key=lambda t: t["Transform"]["posY"]):
            if "CustomMesh" in thing:
                _paint_model(view, thing)
            elif "CustomDeck" in thing:
                _paint_card(view, thing)
        return view


def _paint_model(view, thing):
    model = mesh(thing["CustomMesh"]["MeshURL"])
    tint = [thing["ColorDiffuse"][part] for part in "rgb"]
    texture = np.asarray(picture(thing["CustomMesh"]["DiffuseURL"])) * tint
    texture = Image.fromarray(texture.astype("uint8"))
    spots = (model.visual.uv * [1, -1] + [0, 1]) * texture.size
    points = vertices(thing)
    normals = in_world(model.face_normals * [-1, 1, 1], thing["Transform"])
    facing_up = model.faces[normals[:, 1] - thing["Transform"]["posY"] > 0.01]
    for face in sorted(facing_up, key=lambda face: points[face, 1].mean()):
        view.paint(points[face], texture, spots[face].clip(0.5, np.subtract(texture.size, 0.5)))


def _paint_card(view, thing):
    face, back = card_sides(thing.get("ContainedObjects", [thing])[0], thing)
    shown, way = (back, -1) if thing["Transform"]["rotZ"] else (face, 1)
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
    # A card's picture is upright at a rotY of 180.
    x = (0.5 - square[:, 0]) * CARD_HEIGHT * face.width / face.height * way
    z = (square[:, 1] - 0.5) * CARD_HEIGHT
    points = in_world(np.column_stack([x, np.zeros(4), z]), thing["Transform"])
    for half in ([0, 1, 2], [0, 2, 3]):
        view.paint(points[half], shown, square[half] * shown.size)
