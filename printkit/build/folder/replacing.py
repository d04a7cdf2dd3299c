"""The one rule for what an output may replace.

That is a file which printkit wrote, from the same source, and which nobody has changed since.
For anything else the user is asked, unless they have said `force`.
"""

import os
import stat
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from functools import partial
from itertools import count
from pathlib import Path

from printkit.build.folder.checksums import (
    Kind,
    blocks_of,
    has_seal,
    is_sealed_as,
    sealed,
    unsealed_kind,
    with_unix_lines,
    write_sealed,
)
from printkit.build.folder.inputs import Inputs
from printkit.build.folder.manifest import Entry, Manifest, manifest_name, read_manifests
from printkit.build.folder.saving import save
from printkit.model.names import fold, listing
from printkit.model.problems import Answer, Failure, Log, Place, answer, question
from printkit.write.staging import Changes, Data


class Manifests:
    """What the manifests in a folder say of its files."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._manifests = read_manifests(folder)
        self._claims: defaultdict[str, list[tuple[Manifest, Entry]]] = defaultdict(list)
        for manifest in self._manifests.values():
            for name, entry in manifest.files.items():
                self._claims[fold(name)].append((manifest, entry))

    def manifest(self, source: str) -> Manifest:
        """The manifest that this source's new one would replace, or else an empty one."""
        name = manifest_name(source)
        if name not in self._manifests and os.path.lexists(self._folder / name):
            # Windows and macOS find a file whatever the case of its letters.
            name = next((each for each in self._manifests if fold(each) == fold(name)), name)
        return self._manifests.get(name, Manifest())

    def is_listed(self, name: str) -> bool:
        return fold(name) in self._claims

    def objection(
        self,
        name: str,
        new: Entry,
        own: Manifest | None,
        is_ours: Callable[[bytes], bool],
        seal: Kind | None = None,
    ) -> str | None:
        """Why the file of that name must stay, if it must.

        `own` is the manifest of the same source. `is_ours` judges a file that has no seal and is
        in no manifest. An unedited one with that `seal` is ours, and is never read whole.
        """
        path = self._folder / name
        # A folder can't be replaced even by force, and saving says so.
        if not os.path.lexists(path) or path.is_dir():
            return None
        if not path.is_file():
            return "not made by printkit"
        try:
            if not any(blocks_of(path)) or new.describes(path):
                return None  # nothing would be lost
            claims = self._claims.get(fold(name), [])
            makers = [(manifest, entry) for manifest, entry in claims if entry.describes(path)]
            if earlier := next((entry for manifest, entry in makers if manifest is own), None):
                if earlier.is_fuller_than(new.picked):
                    return "a fuller build"
            elif makers:
                return self.made_from(makers[0][0])
            elif cause := _why_not_ours(path, bool(claims), is_ours, seal):
                return cause
        except OSError:
            return "closed to printkit"
        return "read-only" if is_read_only(path) else None

    def made_from(self, manifest: Manifest) -> str:
        return f"made from {manifest.origin.shown(self._folder)}"


def _why_not_ours(
    path: Path, is_listed: bool, is_ours: Callable[[bytes], bool], seal: Kind | None
) -> str | None:
    """The objection to replacing a file that is not as any manifest describes it, if any."""
    if seal and is_sealed_as(path, seal):
        return None
    if is_listed:
        return "edited since printkit made it"
    old = b"".join(with_unix_lines(blocks_of(path)))
    return _what_it_is(path, old) if has_seal(old) or not is_ours(old) else None


def _what_it_is(path: Path, data: bytes) -> str:
    kinds: tuple[Kind, ...] = ("map", "picture", "calibration")
    if unsealed_kind(data) or any(is_sealed_as(path, kind) for kind in kinds):
        return "made from something else"
    return "edited since printkit made it" if has_seal(data) else "yours, or edited by you"


def is_read_only(path: Path) -> bool:
    """A read-only file is meant to be kept, though the system would let a rename replace it."""
    return not path.stat().st_mode & stat.S_IWUSR


def would_replace(
    folder: Path, causes: Mapping[str, str], elsewhere: Answer, only_mixes: bool = False
) -> Failure:
    """The question about these files of the folder, each with the objection to replacing it.

    With `only_mixes`, none has a new file's name, but they would pass for part of the same build.
    """
    alike = defaultdict(list)
    for name, cause in causes.items():
        alike[cause].append(str(folder / name))
    files = "; ".join(f"{listing(paths, most=6)} ({cause})" for cause, paths in alike.items())
    them = "it" if len(causes) == 1 else "them"
    force = answer(f"count {them} as this source's" if only_mixes else f"replace {them}", "force")
    verb = "be mixed up with" if only_mixes else "replace"
    fault = f"This would {verb} {files}. Nothing was written."
    return question("would-replace", fault, [elsewhere, force], Place(str(folder / min(causes))))


def another_place(path: Path, setting: str = "output", suffix: str = "") -> Answer:
    """An answer with a name like that path's which is free. `suffix` is a file's ending."""
    names = (f"{str(path).removesuffix(suffix)}-{number}{suffix}" for number in count(2))
    return answer("keep both", setting, next(n for n in names if not os.path.lexists(n)))


def save_sealed(
    path: Path,
    data: Data,
    kind: Kind,
    log: Log,
    force: bool,
    elsewhere: Answer,
    inputs: Inputs | None = None,
    beside: Collection[tuple[str, bytes]] = (),
    is_unedited: Callable[[bytes], bool] | None = None,
) -> None:
    """Saves a file that has no one source, and so replaces any unedited one of its kind.

    `beside` are new files to save with it. `is_unedited` judges one of the kind that has no seal.
    """
    new = sealed(data, kind) if isinstance(data, bytes) else partial(write_sealed, data, kind)
    # What is written bit by bit is not compared with the old file, whose seal must speak for it.
    entry = Entry.of(new if isinstance(new, bytes) else b"")

    def is_ours(old: bytes) -> bool:
        return old == data or (is_unedited(old) if is_unedited else unsealed_kind(old) == kind)

    def check() -> Changes:
        manifests = Manifests(path.parent)
        if not force and (cause := manifests.objection(path.name, entry, None, is_ours, kind)):
            raise would_replace(path.parent, {path.name: cause}, elsewhere)
        return Changes()

    save(path.parent, [(path.name, new), *beside], log, inputs, check)
