"""What is wrong with the input, how to say so, and the log of a run. Only the fronts print it.

A problem carries its subject and its remedies as data, so no front searches a message or knows a
question by name. Where only a change to the file can settle a doubt, it is an error with no
answers.
"""

from printkit.model.problems.log import Log, Tracker, untracked
from printkit.model.problems.problem import (
    NOWHERE,
    Answer,
    BadValue,
    Failure,
    InputError,
    Keeper,
    KeyPath,
    Level,
    Place,
    Problem,
    answer,
    lacking,
    question,
    refusal,
    unknown_name,
    unusable,
)
from printkit.model.problems.words import (
    Mention,
    Phrase,
    Wording,
    Words,
    as_flag,
    as_flags,
    as_text,
    mentions_in,
    parts_of,
)

__all__ = [
    "NOWHERE",
    "Answer",
    "BadValue",
    "Failure",
    "InputError",
    "Keeper",
    "KeyPath",
    "Level",
    "Log",
    "Mention",
    "Phrase",
    "Place",
    "Problem",
    "Tracker",
    "Wording",
    "Words",
    "answer",
    "as_flag",
    "as_flags",
    "as_text",
    "lacking",
    "mentions_in",
    "parts_of",
    "question",
    "refusal",
    "unknown_name",
    "untracked",
    "unusable",
]
