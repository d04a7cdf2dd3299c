"""A build gives the same bytes however its work is shared out, and whatever the cache holds."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import diskcache
import numpy as np
import psutil
import pytest
from PIL import Image
from shapely import box

from printkit.art.pictures import resize
from printkit.art.pictures.bleed import Extension
from printkit.art.pictures.cache import Cache
from printkit.art.pictures.svg import render
from printkit.build.plan.kinds import tile_sets
from printkit.model.workers import Processes
from support.pictures import saved
from support.reading import Pdf
from support.running import build, run, tile_set, write

needs_two_cores = pytest.mark.skipif(
    not hasattr(os, "sched_getaffinity") or len(os.sched_getaffinity(0)) < 2,
    reason="needs Linux and two cores",
)
# As a caller's script is apt to be, it has no guard against being run again by a worker.
SCRIPT = """\
import os, sys
{before}
import printkit
print("ran")
built = printkit.build_sheets(["set.yaml", "deck.csv"], output=sys.argv[1], backs="long-edge")
print("workers" if os.times().children_user else "alone")
"""
ONE_THREAD = "os.environ['OPENBLAS_NUM_THREADS'] = '1'\n"
REFUSING = """\
import subprocess, threading
def no_thread(*_): raise RuntimeError("can't start new thread")
def no_process(*_, **__): raise BlockingIOError
"""
WAYS = {
    "forked": (ONE_THREAD, "workers"),
    "spawned": (
        "import threading; threading.Thread(target=threading.Event().wait, daemon=True).start()",
        "workers",
    ),
    "may-have-no-children": (
        f"{ONE_THREAD}import multiprocessing; multiprocessing.current_process().daemon = True",
        "alone",
    ),
    "frozen": ("sys.frozen = True", "alone"),
    "no-threads": (f"{ONE_THREAD}{REFUSING}threading.Thread.start = no_thread", "alone"),
    "no-threads-or-processes": (
        f"{ONE_THREAD}{REFUSING}threading.Thread.start = no_thread\n"
        "os.fork = subprocess.Popen.__init__ = no_process",
        "alone",
    ),
    "room-for-one-process": (
        f"{ONE_THREAD}{REFUSING}forks = [os.fork]\n"
        "os.fork = lambda: forks.pop()() if forks else no_process()",
        None,  # its one worker is ended at once
    ),
}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PRINTKIT_CACHE", str(tmp_path / ".cache"))
    return tmp_path / ".cache"


def photo(name, colour):
    write(name, saved(Image.new("RGB", (1400, 900), colour), "JPEG"))


def photo_deck(count=3):
    for number in range(count):
        photo(f"{number}.jpg", (80 * number % 256, 0, 200))
    write("deck.csv", "name,text,image\n" + "".join(f"C{n},Hi.,{n}.jpg\n" for n in range(count)))


def pictures_printed(path="output/deck.pdf"):
    return [each.image for page in Pdf(Path(path)).structure.pages for each in page.images]


def deck_bytes():
    build("deck.csv")
    return Path("output/deck.pdf").read_bytes()


def land(count):
    rules = {"terrains": ["low"], "properties": ["limit"]}
    tile_set({f"Isle {n}": [(0, 0)] for n in range(count)}, hex_size=50, rules=rules)


def from_a_script(name, before):
    script = write(f"{name}.py", SCRIPT.format(before=before))
    command = [sys.executable, script, name]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    records = [json.loads(each.read_text())["pieces"] for each in sorted(Path(name).glob(".*"))]
    return (
        done.stdout.split(),
        [each.read_bytes() for each in sorted(Path(name).glob("*.pdf"))],
        records,
    )


@needs_two_cores
def test_the_bytes_are_the_same_on_one_core_and_with_forked_or_spawned_workers(monkeypatch):
    monkeypatch.setenv("PRINTKIT_CACHE", "off")
    land(13)  # with their backs, more than a PDF paints ahead
    photo_deck()
    one_core = "os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])"
    said, *alone = from_a_script("one-core", one_core)
    assert said == ["ran", "alone"] and len(alone[0]) == 2
    for name, (before, how) in WAYS.items():
        said, *made = from_a_script(name, before)
        assert said == ["ran", how or said[1]] and made == alone, name


def with_workers(count):
    """A build of that many tiles, and its workers, as soon as there are any."""
    land(count)
    # A test run that was started in the background would hand on its deafness to Ctrl+C.
    hearing = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    command = [sys.executable, "-c", f"{hearing}; import printkit.__main__", "build", "set.yaml"]
    command.append("--one-per-page")
    process = psutil.Popen(command, stderr=subprocess.PIPE, start_new_session=True, text=True)
    while not process.children():
        assert process.poll() is None
        time.sleep(0.002)
    return process, process.children()


@needs_two_cores
def test_a_worker_that_dies_costs_no_tile():
    process, workers = with_workers(12)
    workers[0].kill()
    assert (process.communicate()[1], process.returncode) == ("", 0)
    build("set.yaml", "--one-per-page", "-o", "undisturbed")
    assert Path("output/set.pdf").read_bytes() == Path("undisturbed/set.pdf").read_bytes()


@needs_two_cores
@pytest.mark.parametrize("how", ["ctrl-c", "ctrl-c-twice", "killed"])
def test_no_worker_outlives_a_build_that_is_stopped(how):
    process, _ = with_workers(90)
    if how == "killed":
        process.kill()
    else:
        # While the workers are held up, the build can't get past waiting for them to end.
        time.sleep(0.5)
        workers = process.children()
        for each in workers:
            each.suspend()
        for _ in range(2 if how == "ctrl-c-twice" else 1):
            os.killpg(process.pid, signal.SIGINT)
            time.sleep(0.5)
        for each in workers:
            each.resume()
    # The workers hold the same pipe, so this returns only when the last has ended.
    said = process.communicate(timeout=60)[1]
    assert said.strip() == ("" if how == "killed" else "Stopped.")
    assert not Path("output/set.pdf").exists()


def entries(cache):
    """diskcache keeps each entry that isn't small in a file of its own."""
    return sorted(cache.rglob("*.val"))


def test_a_cache_changes_no_byte_whether_it_is_full_damaged_off_or_unusable(cache, monkeypatch):
    photo_deck()
    for number in range(3):
        write(f"{number}.jpg", saved(Image.effect_noise((700, 450), 40 + number), "JPEG"))
    first = deck_bytes()
    files = entries(cache)
    assert len(files) == 3 and deck_bytes() == first
    assert entries(cache) == files  # read, rather than made again under new names
    files[0].write_bytes(files[1].read_bytes())
    files[1].write_bytes(files[1].read_bytes()[:-9])
    files[2].unlink()
    assert deck_bytes() == first
    for folder in ("off", "deck.csv/below-a-file"):
        monkeypatch.setenv("PRINTKIT_CACHE", folder)
        assert deck_bytes() == first and not Path(folder).exists()


@pytest.mark.parametrize("kept", [0, 100, 5000])
def test_a_cache_whose_database_is_damaged_does_no_harm_and_starts_afresh(cache, kept):
    own = write(cache / "holiday.jpg", bytes(5000))
    photo_deck(1)
    first = deck_bytes()
    (database,) = cache.rglob("cache.db")
    database.write_bytes(database.read_bytes()[:kept] + b"rubbish" * 999)
    assert deck_bytes() == first and deck_bytes() == first
    with diskcache.Cache(database.parent) as store:
        assert len(store) == 1 and own.exists()


def test_nothing_in_the_cache_is_unpickled(cache):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, ("unpickled",)

    with closing(Cache(cache)) as ours:
        with diskcache.Cache(next(cache.iterdir())) as store:
            store["key"] = MakesFolder()
        assert ours.get("key") is None and not Path("unpickled").exists()


def resized(request):
    resizer = resize.Resizer()
    data = resizer.submit(request).data()
    resizer.close_cache()
    return data


@pytest.mark.parametrize("part", ["path", "size", "width", "height", "edge", "window"])
def test_a_request_that_differs_in_any_part_gets_its_own_picture(part, monkeypatch):
    for name in ("a.png", "b.png"):
        write(name, saved(Image.effect_noise((200, 200), 60), "PNG"))
    extension = Extension(box(0, 0, 10, 10), box(-2, -2, 12, 12))
    first = resize.Request(Path("a.png"), (100, 100), 10, 10, extension)
    changes = {
        "path": {"path": Path("b.png")},
        "size": {"size": (90, 90)},
        "width": {"width": 11},
        "height": {"height": 11},
        "edge": {"extension": replace(extension, edge=box(1, 1, 9, 9))},
        "window": {"extension": replace(extension, window=box(-3, -3, 13, 13))},
    }
    second = replace(first, **changes[part])
    cached = resized(first), resized(second)
    monkeypatch.setenv("PRINTKIT_CACHE", "off")
    assert cached[0] != cached[1] == resized(second)


@pytest.mark.parametrize(
    "part", ["PIL", "numpy", "shapely", "decoding.py", "opening.py", "__init__.py", "*.icc"]
)
def test_no_entry_outlasts_a_change_to_the_code_or_to_a_library(part, monkeypatch):
    write("a.png", saved(Image.new("RGB", (9, 9)), "PNG"))
    request = resize.Request(Path("a.png"), (9, 9), 1, 1, None)
    resized(request)
    monkeypatch.setattr(resize, "_resize", lambda _: (b"made again", []))
    assert resized(request) != b"made again"
    if part in sys.modules:
        monkeypatch.setattr(sys.modules[part], "__version__", "another")
    else:
        read = Path.read_bytes
        monkeypatch.setattr(Path, "read_bytes", lambda path: read(path) + bytes(path.match(part)))
    # As a new run would, work the digest out again.
    monkeypatch.setattr(resize, "_code_digest", resize._code_digest.__wrapped__)
    assert resized(request) == b"made again"


def test_a_photo_is_known_by_its_content_and_not_by_its_name_or_date(cache):
    photo_deck(2)
    deck_bytes()
    dates = Path("0.jpg").stat()
    photo("0.jpg", (0, 200, 0))
    os.utime("0.jpg", ns=(dates.st_atime_ns, dates.st_mtime_ns))
    Path("1.jpg").rename("moved.jpg")
    write("deck.csv", Path("deck.csv").read_text().replace("1.jpg", "moved.jpg"))
    deck_bytes()
    greens = sorted(each.getpixel((9, 9))[1] for each in pictures_printed())
    assert greens == pytest.approx([0, 200], abs=3)
    with diskcache.Cache(next(cache.iterdir())) as store:
        assert len(store) == 3


def test_what_is_said_of_a_picture_is_said_again_from_the_cache():
    photo_deck(3)
    write("0.jpg", saved(Image.new("CMYK", (1400, 900), (0, 200, 200, 0)), "JPEG"))
    write("2.jpg", Path("2.jpg").read_bytes()[:-3000])
    first, again = (run("build", "deck.csv", "--json") for _ in range(2))
    found = [(each["code"], each["line"]) for each in first.json["problems"] if each["line"]]
    assert {("doubtful-picture", 2), ("bad-image", 4)} <= set(found)
    assert first.status == 1 and first.json == again.json and not Path("output/deck.pdf").exists()


def test_faults_in_pictures_are_listed_in_the_order_of_their_cards():
    photo_deck(3)
    write("0.jpg", Path("0.jpg").read_bytes()[:-3000])  # which shows only once it is decoded
    Path("1.jpg").unlink()
    problems = run("build", "deck.csv", "--missing-pictures=refuse", "--json").json["problems"]
    assert [each["line"] for each in problems if each["code"] == "bad-image"] == [2, 3]


def test_the_cache_is_bounded_keeps_what_is_in_use_and_deletes_only_its_own(cache):
    own = write(cache / "holiday.jpg", bytes(5000))
    os.utime(own, (0, 0))
    with closing(Cache(cache, most_bytes=1_000_000)) as small:
        for number in range(60):
            small.put(f"key{number}", bytes(40_000))
            assert small.get("key0") == bytes(40_000)
            assert sum(each.stat().st_size for each in entries(cache)) <= 1_000_000
        assert own.exists() and small.get("key59") and small.get("key1") is None


def test_more_photos_than_stay_in_memory_each_land_on_their_own_card():
    rng = np.random.default_rng(0)
    for number in range(30):
        noise = rng.integers(0, 256, (420, 640, 3), np.uint8)
        noise[..., 0] = 8 * number
        write(f"{number}.png", saved(Image.fromarray(noise), "PNG", compress_level=1))
    write("deck.csv", "name,text,image\n" + "".join(f"C{n},Hi.,{n}.png\n" for n in range(30)))
    pages = build("deck.csv").pages()
    assert Path("output/deck.pdf").stat().st_size > 10e6
    pdf = Pdf(Path("output/deck.pdf"))
    for number, pieces in enumerate(pages):
        raster = pdf.raster(number, per_mm=2)
        for piece in pieces:
            left, top = np.min(piece["outline"], axis=0)
            red = raster.colour(left + 31, top + 30)[0]
            assert red == pytest.approx(8 * int(piece["name"][1:]), abs=3)


@pytest.mark.parametrize("orientation", [1, 6])
def test_a_large_photo_keeps_all_the_detail_that_prints(orientation):
    """Its stripes are three printed pixels wide, which decoding it any smaller would blur."""
    stripes = np.tile(np.arange(2400) // 12 % 2 * 255, (1500, 1)).astype(np.uint8)
    exif = Image.Exif()
    exif[0x0112] = orientation
    stored = Image.fromarray(np.rot90(stripes) if orientation == 6 else stripes)
    write("0.jpg", saved(stored, "JPEG", quality=95, exif=exif))
    box = {"image": "$image", "at": [6, 6], "size": [50.8, 31.75]}
    write("t.yaml", json.dumps({"kind": "template", "boxes": [box]}))
    write("deck.csv", "name,image\nZebra,0.jpg\n")
    build("deck.csv", "--template", "t.yaml")
    (picture,) = pictures_printed()
    row = np.asarray(picture.convert("L"))[200]
    assert picture.size == (600, 375) and row[1::6].max() < 12 and row[4::6].min() > 243


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_long_build_shows_its_progress_in_a_terminal():
    import pty

    photo_deck()
    land(3)
    impatient = "from printkit.cli import main, reporting; reporting.PATIENCE = 0; main()"
    command = [sys.executable, "-c", impatient, "build", "deck.csv", "set.yaml"]
    screen, terminal = pty.openpty()
    subprocess.run(command, stderr=terminal, stdout=subprocess.DEVNULL, check=True)
    os.close(terminal)
    shown = b""
    with os.fdopen(screen, "rb", buffering=0) as file, suppress(OSError):
        while more := file.read(4096):
            shown += more
    for stage in ("Laying out cards", "Laying out tiles", "Nesting tiles", "Drawing sheets"):
        assert re.search(rf"{stage} +\[#+\] +100%", shown.decode()), stage


def test_tiles_are_not_painted_a_second_time_for_the_manifest(monkeypatch):
    again = []

    def painted(paint):
        again.append(paint)
        return (), ""

    monkeypatch.setattr("printkit.scene.fingerprints.painted", painted)
    build(tile_set({"Crag": [(0, 0)], "Fen": [(0, 0), (1, 0)]}))
    assert again == []


def test_a_build_hands_out_each_tile_once_before_nesting_and_a_check_none(monkeypatch):
    steps = []
    submit, nest = Processes.submit, tile_sets.nest
    monkeypatch.setattr(Processes, "submit", lambda *given: steps.append("paint") or submit(*given))
    monkeypatch.setattr(tile_sets, "nest", lambda *given: steps.append("nest") or nest(*given))
    land(2)
    run("check", "set.yaml")
    assert "paint" not in steps
    steps.clear()
    build("set.yaml")
    assert steps == ["paint", "paint", "nest"]


def fading_svg(colour, extra=""):
    fade = (
        f'<linearGradient id="g"><stop stop-color="{colour}"/><stop offset="1"/></linearGradient>'
    )
    body = f'{fade}<rect width="51" height="30" fill="url(#g)"/>{extra}'
    write("art.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 51 30">{body}</svg>')
    write("deck.csv", "name,text,image\nC,Hi.,art.svg\n")


def test_an_svg_is_rendered_again_only_when_it_or_its_size_or_a_linked_picture_changes(monkeypatch):
    rendered = []
    real = render.svg_pixels
    monkeypatch.setattr(render, "svg_pixels", lambda *how: rendered.append(how) or real(*how))
    linked = '<image href="in.png" x="25" y="10" width="10" height="10"/>'

    def printed():
        """Whether there is red at the left, and green in the linked picture."""
        (image,) = pictures_printed()
        left = image.getpixel((2, image.height // 2))
        inner = image.getpixel((image.width * 30 // 51, image.height // 2))
        return left[0] > 200, inner[1] > 200

    write("in.png", saved(Image.new("RGB", (8, 8), "lime"), "PNG"))
    fading_svg("red", linked)
    assert deck_bytes() == deck_bytes()
    assert (len(rendered), printed()) == (1, (True, True))
    fading_svg("blue", linked)
    build("deck.csv")
    assert (len(rendered), printed()) == (2, (False, True))
    write("in.png", saved(Image.new("RGB", (8, 8), "black"), "PNG"))
    build("deck.csv")
    assert (len(rendered), printed()) == (3, (False, False))
    (before,) = pictures_printed()
    assert run("build", "deck.csv", "--template", "basic", "--size", "tarot").status == 0
    assert len(rendered) == 4 and pictures_printed()[0].width > before.width


def test_svgs_are_rendered_side_by_side(monkeypatch):
    both = threading.Barrier(2, timeout=30)

    def meeting(root, size, cover):
        both.wait()
        return Image.new("RGBA", size, "red")

    monkeypatch.setattr(render, "svg_pixels", meeting)
    fading_svg("red")
    Path("art.svg").rename("other.svg")
    fading_svg("blue")
    write("deck.csv", "name,text,image\nA,Hi.,art.svg\nB,Hi.,other.svg\n")
    build("deck.csv")
    assert not both.broken and pictures_printed()
