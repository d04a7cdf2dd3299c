"""printkit edit"""

from pathlib import Path

import click

from printkit.cli.reporting import finish
from printkit.model.problems import Log


@click.command()
@click.argument(
    "folder", metavar="[DIR]", default=".", type=click.Path(file_okay=False, path_type=Path)
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    help="The port to listen on.  [default: one that is free]",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def edit(folder: Path, port: int, no_browser: bool) -> None:
    """Open the editor in your browser.

    It shows the built-ins and the files in DIR, and saves there. DIR is the present folder unless
    you name another.
    """
    import gc
    import threading
    import webbrowser

    from printkit.editor.server import listen

    # Unlike the other commands, this runs for hours, and so must clear its garbage as it goes.
    gc.set_threshold(50_000)
    try:
        server = listen(folder, port)
    except OSError as error:
        log = Log()
        reason = str(error.strerror).partition(" (")[0]
        fault = f"Can't listen on port {port}: {reason}."
        log.unusable("port", fault, "Leave --port out.")
        finish(log, False, {})
    address = f"http://{server.effective_host}:{server.effective_port}/"
    click.echo(address)
    click.echo(
        f"Editing in {click.format_filename(folder.resolve())}. Press Ctrl+C here to stop.",
        err=True,
    )
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.run()
