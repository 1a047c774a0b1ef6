"""Commands that build and open the page."""

import webbrowser
from datetime import date
from pathlib import Path

import click

import potager

from .common import FILE, command, keep_unless_ours, print_json

# Browser storage belongs to a host and port, so the gardens are only found again on the same one.
DEFAULT_PORT = 8642


@command()
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
@click.option("--browser/--no-browser", default=True, help="Open the browser, or only serve.")
def app(port: int, browser: bool, today: date, as_json: bool) -> None:
    """Build the site if need be, serve it on this computer and open it."""
    from potager_app.publishing import serve_app

    def started(url: str) -> None:
        if as_json:
            print_json({"url": url})
        else:
            click.echo(f"Potager is at {url} (Ctrl+C stops it)")
        if browser:
            webbrowser.open(url)

    serve_app(today=today, port=port, started=started)


@command()
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="Where to build. By default potager-site, or potager.html for a single file.",
)
@click.option("--single-file", is_flag=True, help="One HTML file that opens by double-click.")
@click.option("--garden", type=FILE, help="A garden file to start with, such as one for a class.")
def site(
    output: Path | None, single_file: bool, garden: Path | None, today: date, as_json: bool
) -> None:
    """Build the planner as a folder for any static host, or as one file."""
    from potager_app.publishing import publish_single_file, publish_site

    output = output or Path("potager.html" if single_file else "potager-site")
    publish = publish_single_file if single_file else publish_site
    start = potager.load(garden) if garden else None
    if single_file and output.suffix.lower() in (".html", ".htm"):
        keep_unless_ours(output, lambda old: b'data-potager="loading"' in old[:200])
    publish(output, today=today, garden=start)
    if as_json:
        print_json({"output": str(output)})
    elif single_file:
        click.echo(f"Built {output}. It opens with a double-click and needs no network.")
    else:
        click.echo(f"Built {output}. Put the folder on any static web host, under any path.")


COMMANDS = [app, site]
