"""The printkit command: a thin front on the library. Heavy imports wait inside each command."""

import gc

import click

from printkit.cli.build import build
from printkit.cli.calibrate import calibrate
from printkit.cli.check import check
from printkit.cli.draw import draw
from printkit.cli.edit import edit
from printkit.cli.generate import generate
from printkit.cli.init import init
from printkit.cli.path import path
from printkit.cli.reporting import Commands


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="printkit-tabletop", prog_name="printkit")
def main() -> None:
    """Print-ready hex tiles and cards for board games.

    Start with `printkit build`, which prints both built-in variants into the folder output, or
    with `printkit edit`, which does everything by pointing.
    """
    # A scene is a great many small tuples that all stay in use, so looking for garbage is slow.
    gc.set_threshold(50_000)


for command in (build, check, path, draw, generate, init, calibrate, edit):
    main.add_command(command)
