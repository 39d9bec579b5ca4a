"""Finding each question's picture, and making it small enough to keep with a show."""

import io
import os
import re
import warnings
from base64 import b64encode
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from engine.quiz.question import Picture
from engine.quiz.readers.entries import Entry
from engine.quiz.readers.markup import PICTURE, without_pictures
from engine.store.files import format_size
from engine.words.text import quoted
from engine.words.translation import _

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PICTURE_BYTES, MAX_MEGAPIXELS = 20 * 1024 * 1024, 50
MAX_BYTES_IN_A_QUIZ = 24 * 1024 * 1024
"""The limit on all scaled pictures. In base64 they fill half of a show's largest file."""

_SIZE = 1280, 960
_FORMATS = "PNG", "JPEG", "GIF", "WEBP", "BMP"


class _NoPicture(Exception):
    """A picture cannot be used. The message says why, as a clause that can follow "as"."""


def take_pictures_from_text(entry: Entry) -> None:
    """Moves pictures such as `![](map.png)` from an entry's text to its sources."""
    content = without_pictures(entry.text)
    entry.text, entry.explanation = content.text, without_pictures(entry.explanation).text
    entry.picture_sources += content.pictures
    if any(map(PICTURE.search, entry.choices + entry.answers)):
        entry.error = pictures_in_choices()


def pictures_in_choices() -> str:
    return _("it has a picture among its answers")


def load_pictures(entries: list[Entry], folder: Path) -> None:
    """Gives each entry its picture, or the reason that it cannot be had."""
    loaded, total = dict[str | bytes, Picture](), 0
    for entry in entries:
        if not entry.picture_sources or entry.reason_to_leave_out():
            continue
        source, *others = dict.fromkeys(entry.picture_sources)
        try:
            if others:
                raise _NoPicture(_("it has more than one picture"))
            if total <= MAX_BYTES_IN_A_QUIZ:
                if source not in loaded:
                    data = source if isinstance(source, bytes) else _read(folder, source)
                    loaded[source] = _scaled(data)
                total += len(loaded[source].data)
            if total > MAX_BYTES_IN_A_QUIZ:
                size = format_size(MAX_BYTES_IN_A_QUIZ)
                raise _NoPicture(_("the quiz's pictures are over the limit of {size}", size=size))
            entry.picture = loaded[source]
        except _NoPicture as reason:
            entry.error = str(reason)


def _read(folder: Path, name: str) -> bytes:
    if re.match(r"[A-Za-z]{2,}:|www\.|//", name):
        raise _NoPicture(_("its picture is a link, and links are not fetched"))
    folder = folder.resolve()
    for spelling in (name, unquote(name)):
        try:
            # It is checked as written first, as Windows connects to a network path to resolve it.
            path = Path(os.path.abspath(folder / spelling.replace("\\", "/")))
            if not (path.is_relative_to(folder) and path.resolve().is_relative_to(folder)):
                cause = _("its picture {name} is outside the quiz's folder", name=quoted(name))
                raise _NoPicture(cause)
            if path.is_file():
                with path.open("rb") as file:
                    return file.read(MAX_PICTURE_BYTES + 1)
        except (OSError, ValueError, RuntimeError):  # the last is for links that go in a circle
            raise _NoPicture(_("its picture {name} cannot be read", name=quoted(name))) from None
    raise _NoPicture(_("its picture {name} is not in the quiz's folder", name=quoted(name)))


def _scaled(data: bytes) -> Picture:
    from PIL import Image

    too_large = _(
        "its picture is over the limit of {size} or {count} megapixels",
        size=format_size(MAX_PICTURE_BYTES),
        count=MAX_MEGAPIXELS,
    )
    if len(data) > MAX_PICTURE_BYTES:
        raise _NoPicture(too_large)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)  # this decodes nothing yet
            if image.width * image.height <= MAX_MEGAPIXELS * 1_000_000:
                return _encoded(image)
    except Image.DecompressionBombError:
        pass
    except Exception:  # Pillow's decoders have no error in common
        cause = _("its picture is damaged, or is not a PNG, JPEG, GIF, WebP or BMP file")
        raise _NoPicture(cause) from None
    raise _NoPicture(too_large)


def _encoded(original: "Image") -> Picture:
    image = _upright_on_white(original)
    has_few_colours = image.getcolors(256) is not None
    image.thumbnail(_SIZE)
    image.info.clear()  # it may say where a photo was taken
    jpeg, png = io.BytesIO(), io.BytesIO()
    image.save(jpeg, "JPEG", quality=82, optimize=True)
    if original.format not in ("JPEG", "MPO"):
        (image.quantize() if has_few_colours else image).save(png, "PNG")
    # A drawing is sharper as PNG, and not much larger. A photo is several times larger.
    if 0 < png.tell() <= 2 * jpeg.tell():
        return Picture("png", b64encode(png.getvalue()).decode())
    return Picture("jpeg", b64encode(jpeg.getvalue()).decode())


def _upright_on_white(image: "Image") -> "Image":
    from PIL import Image, ImageOps

    image.draft("RGB", (max(_SIZE), max(_SIZE)))  # a JPEG can be decoded at a fraction of its size
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # sixteen bits of grey, which would be clipped to white
        image = image.point(lambda value: value / 256)
    if not image.has_transparency_data:
        return image.convert("RGB")
    white, image = Image.new("RGB", image.size, "white"), image.convert("RGBA")
    white.paste(image, mask=image)
    return white
