"""Making a page of HTML that needs no network. The templates escape all that they are given."""

from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from engine.words import language

if TYPE_CHECKING:
    from jinja2 import Environment


def render_page(template: str, **parts: object) -> bytes:
    html = _environment().get_template(template).render(language=language.current().code, **parts)
    return html.encode(errors="replace")


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FunctionLoader, StrictUndefined

    folder = files("frontends.html_pages") / "templates"
    return Environment(
        loader=FunctionLoader(lambda name: (folder / name).read_text(encoding="utf-8")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
