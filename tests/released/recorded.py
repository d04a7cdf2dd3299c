"""What the releases did, and the same measurements of what printkit does now."""

import colorsys
import json
import math
import re
from pathlib import Path

import pytest
import shapely

from support.reading import Pdf, polygon
from support.running import DATA, ROOT, build, run, write

FIRST = DATA / "released" / "format-1"
FILES = FIRST / "files"
SECOND = DATA / "released" / "second-release"


def records(name, release=FIRST):
    lines = (release / f"{name}.jsonl").read_text("utf-8").splitlines()
    found = [json.loads(line) for line in lines]
    for record in found:
        if "answer" in record:
            _forget_the_dice(record.get("args", []), record["answer"].get("json", {}))
    return found


def _forget_the_dice(args, answer):
    """A seed keeps its map only within a release, so of a generated map only the keys count."""
    if args[:1] == ["generate"]:
        for key in answer.keys() & {"scores", "spread", "share_code"}:
            answer[key] = True


def each_record(name, release=FIRST):
    """Runs a test once for each line of the file, given as `record`."""
    cases = records(name, release)
    return pytest.mark.parametrize("record", cases, ids=lambda record: record["id"])


def as_far_as(recorded, now):
    """`now` without the keys that the record lacks, at any depth: a release may add keys."""
    if isinstance(recorded, dict) and isinstance(now, dict):
        return {key: as_far_as(recorded[key], now[key]) for key in recorded if key in now}
    if isinstance(recorded, list) and isinstance(now, list) and len(recorded) == len(now):
        return [as_far_as(old, new) for old, new in zip(recorded, now, strict=True)]
    if isinstance(recorded, float) and now == pytest.approx(recorded):
        return recorded
    return now


def answer_to(record):
    """Writes a record's files, runs its command, and gives the answer without its wording."""
    for name, text in record.get("write", {}).items():
        write(name, text)
    if "before" in record:
        run(*record["before"])
    result = run(*record["args"], "--json")
    answer = result.json
    _forget_the_dice(record["args"], answer)
    # These notes are new: the release had one kind of markup, cropped pictures unmentioned, and
    # didn't look for back yards or hold a map to the setup.
    new = {("note", code) for code in ("markup", "cropped", "back-yards", "not-a-setup")}
    answer["problems"] = [
        each for each in answer["problems"] if (each["level"], each["code"]) not in new
    ]
    for problem in answer["problems"]:
        problem["message"] = bool(problem["message"])
        # The release gave a built-in's path inside the installation, where now its name stands.
        if problem["line"] and (ROOT / "layouts" / f"{problem['file']}.yaml").is_file():
            problem["file"] += ".yaml"
        problem["file"] = problem["file"] and Path(problem["file"]).name
        problem["hexes"] = sorted(problem["hexes"] or [])
    answer["problems"].sort(key=lambda each: (each["code"], each["line"] or 0, each["hexes"]))
    if answer.get("reason"):
        answer["reason"] = True
    for file in answer.get("files", []):
        file["written"] = Path(file["path"]).is_file()
        file["path"] = Path(file["path"]).as_posix()
        for page in file.get("pages", []):
            for piece in page["pieces"]:
                piece["outline"] = len(piece["outline"])
                if "holes" in piece:
                    piece["holes"] = len(piece["holes"])
    return {"status": result.status, "json": answer}


def shape_of(piece):
    """An outline's area, and each side's length with the turn after it, clockwise.

    That is the same wherever the piece lies on the page, and differs for its mirror image.
    """
    outline = shapely.orient_polygons(polygon(piece).simplify(0.01))
    corners = [complex(*corner) for corner in outline.exterior.coords[:-1]]
    sides = [after - corner for corner, after in _with_next(corners)]
    steps = []
    for side, following in _with_next(sides):
        turn = following / side
        steps.append(f"{abs(side):.1f}/{round(math.degrees(math.atan2(turn.imag, turn.real)))}")
    from_each_corner = [" ".join(steps[n:] + steps[:n]) for n in range(len(steps))]
    return {"area": round(outline.area, 1), "sides": min(from_each_corner)}


def _with_next(ring):
    return zip(ring, ring[1:] + ring[:1], strict=True)


def printed_pieces(*args):
    """Each piece that a build prints, with its shape and its text, and the PDF."""
    return pieces_in(build(*args).json["files"][0])


def pieces_in(file):
    """The same for one of the `files` in a build's JSON."""
    pdf = Pdf(file["path"])
    pieces = []
    for number, page in enumerate(file["pages"]):
        letters = pdf.letters(number)
        centres = shapely.centroid([letter.box for letter in letters])
        for piece in page["pieces"]:
            inside = shapely.contains(polygon(piece), centres)
            text = "".join(each.text for each, own in zip(letters, inside, strict=True) if own)
            back = piece.get("back", False)
            pieces.append({"name": piece["name"], "back": back, **shape_of(piece), "text": text})
    return sorted(pieces, key=lambda piece: (piece["name"], piece["back"])), pdf


def flags_in_help(command):
    return sorted(set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", run(*command, "--help").out)))


def hue_of(colour):
    """A colour's plain name, so that a test holds when the art changes its exact shade."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in colour))
    if value < 0.2:
        return "black"
    if saturation < 0.15:
        return "white" if value > 0.85 else "grey"
    ends = {20: "red", 70: "yellow", 165: "green", 190: "cyan", 260: "blue", 330: "magenta"}
    return next((name for end, name in ends.items() if hue * 360 < end), "red")
