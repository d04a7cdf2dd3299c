"""The examples in the manual."""

import re
import shlex
from pathlib import Path

from support.running import ROOT

DOCS = ROOT / "docs"


def examples(page):
    """Each fenced block's language, file name if it has one, and text."""
    return re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def save_files(page, folder):
    for _, name, text in examples(page):
        if name:
            Path(folder, name).write_text(text, "utf-8")


def commands(page):
    lines = [line for kind, _, text in examples(page) if kind == "sh" for line in text.splitlines()]
    return [shlex.split(line)[1:] for line in lines if line.startswith("printkit ")]
