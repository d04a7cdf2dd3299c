"""Saving a run's files, with any failure as a problem."""

from collections.abc import Iterable
from pathlib import Path

from printkit.model.problems import Log, unusable
from printkit.write.staging import write_together


def save(folder: Path, files: Iterable[tuple[str, bytes]], log: Log) -> None:
    """Writes every file or none. A run that has had an error writes nothing."""
    log.raise_errors()
    try:
        write_together(folder, files)
    except OSError as error:
        fault = f"Can't write {error.filename2 or folder}: {error.strerror}."
        remedy = "Close any program that has the file open, or choose another place."
        raise unusable("unwritable", fault, remedy) from None
