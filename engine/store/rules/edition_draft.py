"""An edition file that is being changed from a menu. An edit changes only what it says."""

import codecs
import os
import re
from itertools import count
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from engine.amounts.cents import to_units
from engine.amounts.formatting import format_amount
from engine.amounts.parsing import currency_sign, parse_amount
from engine.core.rule_table import RuleTable
from engine.errors import BadFile, BadRequest
from engine.games.briefcases.bankers.share import ShareBanker
from engine.games.briefcases.edition import FEWEST_CASES, Edition
from engine.games.briefcases.edition_file import LONGEST_LABEL, is_written_as_amount
from engine.store import files
from engine.store.home import home
from engine.store.rules import edition_document as toml
from engine.store.rules.new_edition import blank_edition, prize_entry
from engine.store.rules.setups import setup_from_text
from engine.store.rules.toml_files import MAX_RULES_BYTES
from engine.store.sheets.prize_columns import is_amount
from engine.store.sheets.prize_names import read_prize_names
from engine.store.sheets.prizes import read_prizes
from engine.words.language import decimal_mark
from engine.words.text import quoted
from engine.words.translation import _, pgettext

GENEROSITIES = ((20, 75), (30, 95), (60, 100))
"""The first and the last offer as percentages of the mean: low, usual and high."""
_USUAL = 1
_LONGEST = {"name": LONGEST_LABEL, "currency": 20}


class EditionDraft:
    """An edition that is being edited.

    Rounds and offers are fitted to the prizes last, so that a passing edit loses nothing.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._on_disk = b""
        self._open(files.read_bytes(path, MAX_RULES_BYTES) if path else None)

    @property
    def is_changed(self) -> bool:
        return bool(self._fitted().unwrap() != self._first_values)

    @property
    def has_other_rounds(self) -> bool:
        """Whether the file's own rounds no longer fit, and are worked out again."""
        return self._first is not None and self._rounds() != self._first.rounds

    def edition(self) -> Edition:
        """The edition so far. Raises `BadFile` while it is incomplete."""
        return _edition_in(self.path or Path(self.get("name")), tomlkit.dumps(self._fitted()))

    def get(self, key: str) -> Any:
        """The value of `name`, `currency`, `language`, `show_values` or `once`."""
        value = toml.value_of(self._document.unwrap(), key, self._defaults[key])
        return value.strip().lower() if key == "language" and value else value

    def set(self, key: str, value: object) -> None:
        if key in _LONGEST:
            value = RuleTable(value, key).text(_LONGEST[key])
        if value == self.get(key):
            return
        is_as_at_first = toml.value_of(self._first_values, key) is None
        if is_as_at_first and value == self._defaults[key]:
            value = None
        toml.set_value(self._document, key, value)

    @property
    def prizes(self) -> list[str]:
        """Each prize as it is typed."""
        return list(map(_as_typed, self._array.unwrap()))

    def add_prizes(self, text: str) -> None:
        """Adds prizes such as `Pen = 2; 50; Bike = 120`, or names from the worst to the best."""
        parts = [part.strip() for part in text.split(";") if part.strip()]
        signs = (currency_sign(part.rpartition("=")[2].strip()) for part in parts)
        sign = None if self.prizes else next(filter(None, signs), None)
        self._add([_entry(part, sign or self.get("currency")) for part in parts])
        if sign:
            self.set("currency", sign)

    def delete_prize(self, place: int) -> None:
        del self._array[place]

    def swap_prizes(self, place: int, other: int) -> None:
        prizes = self._array
        prizes[place], prizes[other] = prizes[other], prizes[place]

    def change_prize(self, place: int, text: str) -> None:
        """Changes a prize, or removes it if the text is blank."""
        if not text.strip():
            self.delete_prize(place)
            return
        if text.strip() == self.prizes[place].strip():
            return
        old = self._array[place]
        is_still_a_name = _is_name(old) and "=" in old  # that sign is part of the name
        new = text.strip() if is_still_a_name else _entry(text, self.get("currency"))
        self._check_fit([new], [one for n, one in enumerate(self._array.unwrap()) if n != place])
        if isinstance(old, dict) and isinstance(new, dict):
            for key, value in new.items():  # whatever else it has, such as `once`, stays
                if toml.value_of(old, key) != value:
                    toml.set_value(old, key, value)
        else:
            self._array[place] = new

    def read_sheet(self, path: Path) -> list[str]:
        """Adds a sheet's prizes to the others, and returns notes on how it was read."""
        names, notes = read_prize_names(path)
        if names:
            self._add(names)
            order = _("These are names with no values, so their order is from worst to best.")
            return [order, *notes]
        found = read_prizes(path, self.get("currency") if self.prizes else None)
        self._add(list(map(prize_entry, found.prizes)))
        if found.currency:
            self.set("currency", found.currency)
        return found.report

    def save(self) -> Path:
        """Saves the file, unless nothing has changed."""
        name = self.edition().name
        if self.path and not self.is_changed:
            return self.path
        path, data = self.path or _free_path(name), self._encoded()
        if self.path and self.path.exists():
            known, self._on_disk = self._on_disk, files.read_bytes(path, MAX_RULES_BYTES)
            if known != self._on_disk:
                cause = _("has been changed by another program. Save again to replace it.")
                raise BadFile(path, cause)
        with files.file_error(path, files.CANNOT_WRITE):
            files.replace_file(path, data)
        self.path = path
        self._open(data)
        return path

    def _open(self, data: bytes | None) -> None:
        self._on_disk, self._first = data or b"", None
        text = blank_edition(_("My show"), pgettext("currency", "$"))
        if self.path and data is not None:
            text = files.decode_text(self.path, data)
            self._first = _edition_in(self.path, text)
        try:
            self._document: Any = tomlkit.parse(text)
        except TOMLKitError as error:
            raise BadFile(self.path, str(error)) from None
        self._first_values = self._document.unwrap()
        self._array: Any = toml.value_of(self._document, "prizes")
        self._defaults = {
            "name": self._first.name if self._first else "",
            "currency": self._first.currency if self._first else "$",
            "language": None,
            "show_values": False,
            "once": False,
        }
        self.first_generosity = _generosity_of(self._first) if self._first else _USUAL
        """A place in `GENEROSITIES`, or None for a banker of the file's own."""
        self.generosity = self.first_generosity

    def _add(self, entries: list[Any]) -> None:
        self._check_fit(entries, self._array.unwrap())
        if isinstance(self._array, AoT):
            entries = [dict(entry) for entry in entries]
        elif not self._array:
            self._array.multiline(True)
        for entry in entries:
            self._array.append(entry)

    def _check_fit(self, entries: list[Any], others: list[Any]) -> None:
        for entry in entries:
            if _is_name(entry) != _is_name((others or entries)[0]):
                cause = _('Give every prize a value, as in "Cake = 8", or give none a value.')
                raise _refusal(_as_typed(entry), cause)
            if isinstance(self._array, AoT) and not isinstance(entry, dict):
                cause = _('In this file each prize has a name and a value, as in "Cake = 8".')
                raise _refusal(_as_typed(entry), cause)
            name = entry.get("label", "") if isinstance(entry, dict) else entry
            if isinstance(name, str) and len(name) > LONGEST_LABEL:
                raise _refusal(name, _("A name has at most {most} characters.", most=LONGEST_LABEL))

    def _rounds(self) -> tuple[int, ...]:
        return toml.rounds_for(self._document, max(FEWEST_CASES, len(self._array)), self._first)

    def _fitted(self) -> Any:
        document: Any = tomlkit.parse(tomlkit.dumps(self._document))
        rounds = self._rounds()
        if self._first:
            toml.fit_to_rounds(document, rounds, self._first)
            if self._has_lost_its_currency():
                toml.set_value(document, "currency", self._first.currency)
        if self.generosity is not None and self.generosity != self.first_generosity:
            percent = toml.stretched(GENEROSITIES[self.generosity], len(rounds))
            toml.set_share_banker(document, percent)
        return document

    def _has_lost_its_currency(self) -> bool:
        """Whether the only prize that showed the currency has gone, in a file that names none."""
        prizes = self._array.unwrap()
        if toml.value_of(self._document, "currency") or any(map(_is_name, prizes)):
            return False
        values = (toml.value_of(one, "value") if isinstance(one, dict) else one for one in prizes)
        signs = (currency_sign(value) for value in values if isinstance(value, str))
        return bool(next(filter(None, signs), "$") != self._defaults["currency"])

    def _encoded(self) -> bytes:
        """The file's bytes, with the line endings and the byte-order mark that it had."""
        text = tomlkit.dumps(self._fitted())
        if b"\r" in self._on_disk:
            text = text.replace("\n", "\r\n")
        has_mark = self._on_disk.startswith(codecs.BOM_UTF8)
        return text.encode("utf-8-sig" if has_mark else "utf-8", errors="replace")


def _edition_in(path: Path, text: str) -> Edition:
    rules = setup_from_text(path, text).rules
    if not isinstance(rules, Edition):
        raise BadFile(path, _("is not an edition of Deal or No Deal"))
    return rules


def _generosity_of(edition: Edition) -> int | None:
    if isinstance(edition.banker, ShareBanker):
        for level, ends in enumerate(GENEROSITIES):
            pairs = zip(
                edition.banker.percent, toml.stretched(ends, len(edition.rounds)), strict=True
            )
            if all(abs(own - usual) <= 1 for own, usual in pairs):
                return level
    return None


def _free_path(name: str) -> Path:
    stem = re.sub(r"\W+", "-", name).strip("-").lower() or "edition"
    names = (f"{stem}.toml" if number == 1 else f"{stem}-{number}.toml" for number in count(1))
    paths = (home() / "editions" / name for name in names)
    return next(path for path in paths if not os.path.lexists(path))


def _entry(text: str, currency: str) -> Any:
    label, equals, value = (part.strip() for part in text.rpartition("="))
    try:
        cents = parse_amount(value, currency, decimal_mark())
    except BadRequest as error:
        if equals or not re.search(r"[^\W\d]{3}", value):
            raise _refusal(text, str(error)) from None
        return value
    return prize_entry((label, cents)) if label else to_units(cents)


def _refusal(prize: str, cause: str) -> BadRequest:
    return BadRequest(
        _("The prize {prize} was refused: {cause}", prize=quoted(prize.strip()), cause=cause)
    )


def _is_name(entry: object) -> bool:
    return isinstance(entry, str) and not (is_amount(entry, None) or is_written_as_amount(entry))


def _as_typed(entry: object) -> str:
    if isinstance(entry, dict):
        return f"{toml.value_of(entry, 'label')} = {_as_typed(toml.value_of(entry, 'value'))}"
    return entry if isinstance(entry, str) else format_amount(100 * float(str(entry)), "")
