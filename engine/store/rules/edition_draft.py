"""An edition file that is being changed from a menu. Its comments are kept."""

import os
import re
from pathlib import Path
from typing import Any

import tomlkit

from engine.amounts.cents import to_units
from engine.amounts.formatting import format_amount
from engine.amounts.parsing import currency_sign, parse_amount
from engine.errors import BadFile, BadRequest
from engine.games.briefcases.edition import Edition, sensible_rounds
from engine.store.files import CANNOT_WRITE, file_error, read_text, write_bytes
from engine.store.home import home
from engine.store.rules.new_edition import blank_edition, prize_entry
from engine.store.rules.setups import read_setup, setup_from_text
from engine.store.rules.toml_files import MAX_RULES_BYTES
from engine.store.sheets.prize_columns import is_amount
from engine.store.sheets.prizes import read_prize_names, read_prizes
from engine.words.language import decimal_mark
from engine.words.translation import _

GENEROSITIES = ((20, 75), (30, 95), (60, 100))
"""The first and the last offer as percentages of the mean: low, usual and high."""


class EditionDraft:
    def __init__(self, path: Path | None = None) -> None:
        if path and not isinstance(read_setup(path).rules, Edition):
            raise BadFile(path, _("is not an edition of Deal or No Deal"))
        self.path = path
        text = read_text(path, MAX_RULES_BYTES) if path else blank_edition(_("My show"))
        self._document: Any = tomlkit.parse(text)
        self._at_first = tomlkit.dumps(self._document)

    @property
    def is_changed(self) -> bool:
        return tomlkit.dumps(self._document) != self._at_first

    def edition(self) -> Edition:
        """Raises `BadFile` while it is not yet a whole one."""
        path = self.path or Path(self.get("name", ""))
        edition: Edition = setup_from_text(path, tomlkit.dumps(self._document)).rules
        return edition

    def get(self, key: str, default: Any) -> Any:
        return self._document.unwrap().get(_spelt(self._document, key), default)

    def set(self, key: str, value: object) -> None:
        """None takes the key away."""
        if value is None:
            self._document.pop(_spelt(self._document, key), None)
        else:
            self._document[_spelt(self._document, key)] = value

    @property
    def prizes(self) -> list[str]:
        """Each as it is typed."""
        things = (
            {key.lower(): item for key, item in one.items()} if isinstance(one, dict) else one
            for one in self.get("prizes", [])
        )
        return [
            f"{one['label']} = {_typed(one['value'])}" if isinstance(one, dict) else _typed(one)
            for one in things
        ]

    @property
    def generosity(self) -> int:
        last = float(self._banker().get("percent", [GENEROSITIES[1][1]])[-1])
        return min(range(3), key=lambda level: abs(GENEROSITIES[level][1] - last))

    def add_prizes(self, text: str) -> None:
        """Such as `Pen = 2; 50; Bike = 120`, or only names, from the worst to the best."""
        self._add([self._entry(part) for part in text.split(";") if part.strip()])

    def change_prize(self, place: int, text: str) -> None:
        """Blank text takes it away."""
        old, new = self.get("prizes", [])[place], self._entry(text) if text.strip() else None
        if new is None:
            del self._array()[place]
            self._fit_rounds()
            return
        _check_alike([new, *(one for n, one in enumerate(self.get("prizes", [])) if n != place)])
        if isinstance(old, dict) and isinstance(new, dict) and "once" in old:
            new["once"] = old["once"]
        self._array()[place] = new

    def read_sheet(self, path: Path) -> list[str]:
        """Its prizes are added to the others. Returns how it was understood."""
        if names := read_prize_names(path):
            self._add(names)
            return [_("These are names with no values, so their order is from worst to best.")]
        found = read_prizes(path, self.get("currency", None) if self.prizes else None)
        self._add(list(map(prize_entry, found.prizes)))
        if found.currency:
            self.set("currency", found.currency)
        return found.report

    def _add(self, entries: list[Any]) -> None:
        _check_alike([*self.get("prizes", []), *entries])
        self._array().extend(entries)
        self._fit_rounds()

    def set_generosity(self, level: int) -> None:
        banker = self._banker()
        for key in [key for key in banker if key.lower() not in ("kind", "percent", "step")]:
            del banker[key]
        banker[_spelt(banker, "kind")] = "share"
        self._set_percent(*GENEROSITIES[level])

    def save(self) -> Path:
        name = re.sub(r"\W+", "-", self.edition().name).strip("-").lower() or "edition"
        folder = home() / "editions"
        names = (folder / f"{name}{f'-{n}' * (n > 1)}.toml" for n in range(1, 1000))
        path = self.path or next(path for path in names if not os.path.lexists(path))
        draft = path.with_suffix(f".{os.getpid()}.tmp")
        with file_error(path, CANNOT_WRITE):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_bytes(draft, tomlkit.dumps(self._document).encode(errors="replace"))
            draft.replace(path)
        self.path = path
        return path

    def _array(self) -> Any:
        return self._document[_spelt(self._document, "prizes")].multiline(True)

    def _banker(self) -> Any:
        return self._document.setdefault(_spelt(self._document, "banker"), tomlkit.table())

    def _entry(self, text: str) -> Any:
        label, equals, value = (part.strip() for part in text.rpartition("="))
        if not self.prizes and (sign := currency_sign(value)):
            self.set("currency", sign)
        try:
            cents = parse_amount(value, self.get("currency", None), decimal_mark())
        except BadRequest:
            if equals or not re.search(r"[^\W\d]{3}", value):
                raise
            return value
        return prize_entry((label, cents)) if label else to_units(cents)

    def _fit_rounds(self) -> None:
        """What was written for another number of prizes is worked out again."""
        count, rounds = len(self.prizes), self.get("rounds", None)
        if rounds is not None and sum(rounds) != count - 2:
            self.set("rounds", None)
        if percent := self._banker().get("percent"):
            self._set_percent(float(percent[0]), float(percent[-1]))

    def _set_percent(self, first: float, last: float) -> None:
        rounds = len(
            self.get(
                "rounds", sensible_rounds(max(4, len(self.prizes)) if len(self.prizes) != 3 else 3)
            )
        )
        steps = [first + (last - first) * done / (rounds - 1) for done in range(rounds - 1)]
        self._banker()["percent"] = [round(share) for share in (*steps, last)]


def _typed(value: object) -> str:
    return value if isinstance(value, str) else format_amount(100 * float(str(value)), "")


def _check_alike(entries: list[Any]) -> None:
    are_names = [isinstance(one, str) and not is_amount(one, None) for one in entries]
    if any(are_names) and not all(are_names):
        raise BadRequest(_('Give every prize a value, as in "Cake = 8", or give none a value.'))


def _spelt(table: Any, key: str) -> str:
    """As the file has it, since keys ignore letter case."""
    return next((own for own in table if own.strip().lower() == key), key)
