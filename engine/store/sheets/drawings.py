"""The pictures of an xlsx file, and the cells that they are in."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any
from zipfile import ZipFile

from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.utils import coordinate_to_tuple
from openpyxl.xml.constants import REL_NS
from openpyxl.xml.functions import fromstring

from engine.store.sheets.sheet import Drawing

_PICTURES_IN_CELLS = "xl/richData/richValueRel.xml"


def drawings_of(archive: ZipFile, sheet_part: str) -> list[Drawing]:
    parts = _links(archive, sheet_part, "/drawing").values()
    drawings = [drawing for part in parts for drawing in _over_cells(archive, part)]
    if _PICTURES_IN_CELLS in archive.namelist():
        drawings += _in_cells(archive, sheet_part)
    return drawings


def _links(archive: ZipFile, part: str, kind: str) -> dict[str, str]:
    """The parts of one kind that a part refers to, by their ids."""
    names = set(archive.namelist())
    links = get_dependents(archive, get_rels_path(part)) if get_rels_path(part) in names else []
    return {one.Id: one.target for one in links if one.Type.endswith(kind) and one.target in names}


def _over_cells(archive: ZipFile, part: str) -> Iterator[Drawing]:
    images = _links(archive, part, "/image")
    for anchor in fromstring(archive.read(part)).iterfind(".//{*}from/.."):
        row, column = (int(anchor.findtext(f"{{*}}from/{{*}}{tag}")) + 1 for tag in ("row", "col"))
        last_row = int(anchor.findtext("{*}to/{*}row", row - 1)) + 1
        size = anchor.find(".//{*}xfrm/{*}ext")
        height = 0 if size is None else int(size.get("cy", 0))
        if 0 < height < 2 * int(anchor.findtext("{*}to/{*}rowOff", 0)):
            row = last_row  # only its top edge is in the row above
        links = [blip.get(f"{{{REL_NS}}}embed") for blip in anchor.iterfind(".//{*}blip")]
        for link in links or [None]:
            read = partial(archive.read, images[link]) if link in images else None
            yield Drawing(row, column - 1, read, covers_next_row=last_row > row + 1)


def _in_cells(archive: ZipFile, sheet_part: str) -> Iterator[Drawing]:
    """The pictures of Excel's "Place in Cell". A cell leads to its picture through four lists."""

    def listed(part: str, query: str) -> list[Any]:
        is_there = part in archive.namelist()
        return fromstring(archive.read(part)).findall(query) if is_there else []

    images = _links(archive, _PICTURES_IN_CELLS, "/image")
    records = listed("xl/metadata.xml", "{*}valueMetadata/{*}bk/{*}rc")
    blocks = listed("xl/metadata.xml", "{*}futureMetadata/{*}bk//{*}rvb")
    values = listed("xl/richData/rdrichvalue.xml", "{*}rv")
    structures = listed("xl/richData/rdrichvaluestructure.xml", "{*}s")
    links = listed(_PICTURES_IN_CELLS, "{*}rel")
    for cell, number in re.findall(rb'<c r="(\w+)"[^<>]* vm="(\d+)"', archive.read(sheet_part)):
        row, column = coordinate_to_tuple(cell.decode())
        try:
            value = values[int(blocks[int(records[int(number) - 1].get("v"))].get("i"))]
            keys = [key.get("n") for key in structures[int(value.get("s"))]]
            link = links[int(value.findall("{*}v")[keys.index("_rvRel:LocalImageIdentifier")].text)]
            yield Drawing(
                row, column - 1, partial(archive.read, images[link.get(f"{{{REL_NS}}}id")])
            )
        except (LookupError, ValueError):  # such as a picture from the web
            yield Drawing(row, column - 1, None)
