"""Builds that stop to ask, and answering them as a user would: by pasting an option."""

import shlex
from pathlib import Path

from support.reading import Pdf
from support.running import build, run


def asked(*args):
    """The questions of a build that must stop for them, and write nothing."""
    before = set(Path().rglob("*"))
    result = run("build", "--json", *args)
    assert result.status == 2, result.err
    assert set(Path().rglob("*")) == before
    questions = [each for each in result.json["problems"] if "answers" in each]
    assert questions, result.err
    assert all(each["options"] in result.err for q in questions for each in q["answers"])
    return questions


def options(*args):
    """The answers to a build's one question, as they are to be pasted."""
    (question,) = asked(*args)
    return [each["options"] for each in question["answers"]]


def answered(source, option, *args):
    """The build, once the option that it offers has been pasted."""
    assert option in options(source, *args)
    return build(source, *args, *shlex.split(option))


def words(result):
    """All that a build's PDFs say, with single spaces."""
    texts = (Pdf(each["path"]).text() for each in result.json["files"])
    return " ".join(" ".join(texts).split())
