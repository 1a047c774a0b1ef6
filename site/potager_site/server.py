"""Serving a built site to this computer alone."""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from .app import BuildError


class _Handler(SimpleHTTPRequestHandler):
    # Windows can register .js as plain text, which browsers refuse to run as a module.
    extensions_map = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}  # noqa: RUF012

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab closed in the middle of a download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """A gardener's terminal needs no list of requests."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for all its parts at once
    # On Windows this option lets a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"


def make_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """A server on loopback that is listening but not yet answering. Port 0 takes a free one."""
    try:
        return _Server(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise BuildError(
            f"Port {port} cannot be used ({error}). If the planner is running already, open "
            f"http://127.0.0.1:{port}/ in a browser; if not, choose another port."
        ) from error
