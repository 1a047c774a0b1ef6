"""The HTML of the page, which is the same for the site and the single file but for its parts."""

import base64
import html
import json
from string import Template

from .app import App
from .bundle import WEB, joined_script
from .cache import sha256


def page_html(app: App, settings: dict[str, object], *, head: str = "", tail: str = "") -> bytes:
    template = Template((WEB / "index.html").read_text("utf-8"))
    icon = base64.b64encode((WEB / "icon.svg").read_bytes()).decode()
    return template.substitute(
        title=html.escape(app.title),
        description=html.escape(app.description),
        icon=f"data:image/svg+xml;base64,{icon}",
        start=sha256(app.garden.encode())[:12] if app.garden else "",
        head=head,
        style=(WEB / "loader.css").read_text("utf-8"),
        picture=_script_data(app.first_picture),
        first_picture=(WEB / "first-picture.js").read_text("utf-8"),
        settings=_script_data(settings),
        start_script=joined_script(app.start_script) if app.start_script else "",
        loader=joined_script(WEB / "loader.js"),
        tail=tail,
    ).encode()


def _script_data(value: object) -> str:
    """JSON that cannot end the script element it stands in, whatever text it holds."""
    return json.dumps(value).replace("<", "\\u003c")
