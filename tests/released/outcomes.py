"""What a command's user relies on: its status, its JSON, and what is in the files that it wrote.

Wording, art, the places of pieces on a sheet and whatever a seed decides are left out.
"""

import json
from collections import Counter
from pathlib import Path

from PIL import Image

from released.recorded import pieces_in
from support.running import run, write

# The rest of a command's JSON is pinned only by the names of its keys.
VALUES = ["legal", "share_code", "scores", "spread", "found", "cost", "transport_lost"]


def outcome_of(record):
    """Writes the record's files, runs its command, and measures the result."""
    for name, text in record.get("write", {}).items():
        write(name, text)
    result = run(*record["args"], "--json")
    answer = result.json
    outcome = {
        "status": result.status,
        "keys": sorted(answer),
        "problems": [_problem(each) for each in answer["problems"] if each["level"] != "note"],
        "values": {key: answer[key] for key in VALUES if key in answer},
        "files": {
            Path(file["path"]).as_posix(): _contents(file)
            for file in answer.get("files", [])
            if Path(file["path"]).match(record.get("measure", "*"))
        },
    }
    if "reach" in answer:
        outcome["values"]["reach"] = sorted(answer["reach"])
    if answer.get("path"):
        outcome["values"]["ends"] = [answer["path"][0], answer["path"][-1]]
    return outcome


def _problem(problem):
    file = problem["file"] and Path(problem["file"]).name
    place = {"file": file, "line": problem["line"], "hexes": sorted(problem["hexes"] or [])}
    return {"code": problem["code"], "level": problem["level"], **place}


def _contents(file):
    path = Path(file["path"])
    if path.suffix == ".pdf" and file.get("pages"):
        pieces, pdf = pieces_in(file)
        copies = Counter(json.dumps(_piece(each)) for each in pieces)
        return {
            "paper": [round(side) for side in sorted(pdf.size())],
            "pieces": [json.loads(piece) | {"copies": n} for piece, n in sorted(copies.items())],
        }
    if path.suffix == ".png" and path.parent.name.endswith(("-cards", "-pieces")):
        with Image.open(path) as picture:
            return {"pixels": list(picture.size)}
    return {"written": path.exists()}


def _piece(piece):
    """Its letters are sorted, since the art may move its labels about."""
    measures = {"area": round(piece["area"]), "letters": "".join(sorted(piece["text"]))}
    return {"name": piece["name"], "back": piece["back"], **measures}
