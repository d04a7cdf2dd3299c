from pathlib import Path

import pytest
from PIL import Image

from printkit.formats.pictures.finding import PictureFinder
from printkit.formats.pictures.opening import picture_shape
from printkit.model.access import ANYTHING, Access
from printkit.model.assets import Asset
from printkit.model.problems import BadValue, Place
from support.running import write


def find(name, *files, access=ANYTHING):
    for file in files:
        write(f"game/{file}", file)
    found = PictureFinder(access).find(Asset(name, Place("game/cards.csv")))
    return found.relative_to("game").as_posix()


@pytest.mark.parametrize(
    ("name", "meant", "others"),
    [
        ("wolf.png", "art/beasts/wolf.png", ["art/wolf.jpg"]),
        ("Wolf", "art/wolf.PNG", ["art/wolf.txt", "wolf/cub.png"]),
        ("Dr. Wolf", "art/Dr. Wolf.svg", []),
        ("wolf.png", "wolf.png", ["art/wolf.png"]),
        ("wolf", "wolf.png", ["art/wolf.png"]),
        ("beasts\\wolf.png", "art/beasts/wolf.png", ["art/old/wolf.png"]),
        ("wolf.png", "art/wolf.png", [".old/wolf.png", "output/wolf.png"]),
        ("wolf-01.png", "art/wolf-01.png", ["sheets/wolf-01.png", "sheets/wolf.pdf"]),
    ],
)
def test_a_name_finds_its_one_picture(name, meant, others):
    assert find(name, meant, *others) == meant


def test_several_pictures_of_one_name_are_listed():
    with pytest.raises(BadValue, match=r'"new/wolf\.png" or "old/wolf\.png"'):
        find("wolf.png", "new/wolf.png", "old/wolf.png")


def test_a_wrong_ending_is_not_guessed_but_suggested():
    with pytest.raises(BadValue, match=r'missing\. Did you mean "art/wolf\.png"'):
        find("pictures/wolf.jpg", "art/wolf.png")


def test_no_link_leads_the_search_out_of_its_folder_or_round_in_circles():
    write("private/wolf.png", b"")
    write("game/art/cub.png", b"")
    Path("game/out").symlink_to(Path("private").resolve())
    Path("game/art/wolf.png").symlink_to(Path("private/wolf.png").resolve())
    Path("game/art/again").symlink_to(Path("game").resolve())
    access = Access(Path("game").resolve())
    assert find("cub", access=access) == "art/cub.png"
    with pytest.raises(BadValue, match="missing"):
        find("wolf.png", access=access)


def test_the_search_is_bounded(monkeypatch):
    monkeypatch.setattr("printkit.model.limits.SEARCHED_FOLDERS", 3)
    with pytest.raises(BadValue, match="missing"):
        find("wolf.png", "a/b/c/wolf.png")


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif"])
def test_a_shape_follows_the_cameras_turn(suffix):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (40, 30)).save(f"turned.{suffix}", exif=exif)
    assert picture_shape(Path(f"turned.{suffix}")) == (30, 40)


@pytest.mark.parametrize(
    ("keys", "shape"),
    [
        ('viewBox="0 0 10,20"', (10, 20)),
        ('width="1in" height="72pt" viewBox="0 0 10 20"', (96, 96)),
        ('width="100%" height="40" viewBox="0 0 10 20"', (20, 40)),
    ],
)
def test_an_svgs_shape(keys, shape):
    assert picture_shape(write("a.svg", f"<svg {keys}/>")) == pytest.approx(shape)
