"""Refusing settings that don't go together, or that do nothing without another."""

from collections.abc import Sequence

from printkit.build.options import BUILD_SETTINGS, Options
from printkit.model.problems import Log, Mention
from printkit.model.settings import (
    Choice,
    Setting,
)


def report_clashes(options: Options, log: Log) -> None:
    # From the last, since the settings that rule out the most are the outputs' own.
    for setting in reversed(BUILD_SETTINGS.values()):
        this = Mention(setting.key)
        if not options.has(this):
            continue
        if clashing := [each for each in _ruled_out(setting) if options.has(each)]:
            fault = (this, " doesn't go with ", *_either(clashing), ".")
            log.unusable("bad-option", fault, "Leave one out, or build twice.")
        if need := setting.needs:
            wanted = Mention(need.setting, need.value)
            if not (options.has(wanted) or options.has(Mention(need.unless))):
                ways = [wanted] if need.value else _ways_to_give(need.setting)
                remedy = ("Add ", *_either(ways), ".")
                log.unusable("bad-option", (this, f" {need.because}."), remedy)
    for output in options.outputs:
        for other, because in output.clashes.items():
            if options.has(other):
                fault = (output.chosen_by, " doesn't go with ", other, f": {because}.")
                log.unusable("bad-option", fault, "Leave one out.")


def _ruled_out(setting: Setting) -> list[Mention]:
    limited = dict.fromkeys(each.setting for each in setting.only_with)
    choices = (way for name in limited for way in _ways_to_give(name))
    return [*setting.clashes, *(each for each in choices if each not in setting.only_with)]


def _ways_to_give(name: str) -> list[Mention]:
    setting = BUILD_SETTINGS[name]
    if isinstance(setting.kind, Choice):
        return [Mention(setting.key, choice) for choice in setting.kind.choices]
    return [Mention(setting.key)]


def _either(mentions: Sequence[Mention]) -> list[str | Mention]:
    """The parts of "a, b or c"."""
    words: list[str | Mention] = [mentions[0]]
    for mention in mentions[1:]:
        words += [" or " if mention is mentions[-1] else ", ", mention]
    return words
