"""The cells of a CSV or TSV file, in which a stray quote never joins rows."""

import csv
import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from engine.store.sheets.sheet import Line


def split_lines(text: str, delimiter: str) -> Iterator[Line]:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))  # one cell may be huge
    # A space after a closing quote is harmless, but a strict reader would stop at it.
    mark = re.escape(delimiter)
    lines = re.findall(r".*\n|.+", re.sub(rf'(?<=[^\s{mark}]") ++(?={mark}|\n|$)', "", text))
    start, numbers, width = 0, count(1), 0
    while start < len(lines):
        first = start
        reader = _reader((lines[n] for n in range(first, len(lines))), delimiter)
        try:
            for cells in reader:
                end = first + reader.line_num
                if end - start > 1 and _are_whole_rows(lines[start:end], cells, delimiter, width):
                    break
                yield Line(next(numbers), cells)
                start, width = end, max(width, len(cells))
            else:
                return
        except csv.Error:
            pass
        yield _line_alone(next(numbers), lines[start], delimiter)
        start += 1


def _reader(lines: Iterator[str], delimiter: str) -> Any:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)


def _are_whole_rows(lines: list[str], cells: list[str], delimiter: str, width: int) -> bool:
    """Whether a stray quote was closed rows later by another, such as the inches of `12"`."""
    # A comma in a sentence has a space after it. One between cells has none, in most files.
    between = re.escape(delimiter) + ("" if f'{delimiter} "' in lines[0] else r"\S")
    inside = sum(len(re.findall(between, cell)) for cell in cells if "\n" in cell)
    needed = max(len(cells) - 1, 1)
    counts = [re.sub('"[^"]*"', "", line).count(delimiter) for line in lines if line.strip()]
    return needed <= inside and all(needed <= one < max(width, len(cells)) for one in counts)


def _line_alone(number: int, line: str, delimiter: str) -> Line:
    """Splits one line by itself.

    The quotes of a cell such as `"Hamlet" is by whom?` are part of its text.
    """
    mark = re.escape(delimiter)
    with_quotation = rf'(?:^|(?<={mark})) *+("[^"]*[^"{mark}]" *+[^"\s{mark}][^\n{mark}]*)'
    mended = re.sub(with_quotation, lambda cell: '"' + cell[1].replace('"', '""') + '"', line)
    try:
        return Line(number, next(_reader(iter([mended]), delimiter)))
    except csv.Error:
        return Line(number, line.replace('"', "").split(delimiter), has_open_quote=True)
