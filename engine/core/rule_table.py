"""Reading a game's rules from TOML, with errors that name the key."""

from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal

from attrs import frozen

from engine.amounts.parsing import currency_sign, parse_amount, parse_number, whole_cents
from engine.errors import BadRequest, BadRules
from engine.words.text import listed, printable, quoted, suggestion
from engine.words.translation import _


@frozen
class RuleTable:
    """One value in a rules file, with its key. Keys and choices ignore letter case."""

    value: object
    key: str = ""

    @property
    def given(self) -> bool:
        return self.value is not None

    def get(self, name: str, default: object = None) -> "RuleTable":
        return RuleTable(self._entries().get(name, default), self._path(name))

    def allow(self, names: Collection[str]) -> None:
        for name in self._entries():
            if name not in names:
                expected = _(
                    "unknown key; expected {keys}.{suggestion}",
                    keys=listed(names, "or"),
                    suggestion=suggestion(name, names),
                )
                raise BadRules(self._path(name), expected)

    def items(self, expected: str) -> list["RuleTable"]:
        """The entries of a list, whose places count from 1 as people do."""
        if not isinstance(self.value, list | tuple):
            raise self.wrong(expected)
        return [RuleTable(item, f"{self.key}[{n}]") for n, item in enumerate(self.value, 1)]

    def text(self, longest: int) -> str:
        if not isinstance(self.value, str) or not 0 < len(self.value.strip()) <= longest:
            raise self.wrong(_("text in quotes, of 1 to {longest} characters", longest=longest))
        return self.value.strip()

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.wrong(_("true or false, without quotes"))
        return self.value

    def choice(self, choices: Collection[str]) -> str:
        word = self.value.strip().lower() if isinstance(self.value, str) else None
        if word is None or word not in choices:
            raise self.wrong(listed((f'"{choice}"' for choice in choices), "or"))
        return word

    def number(self, expected: str) -> Decimal:
        if isinstance(self.value, bool) or not isinstance(self.value, str | int | float | Decimal):
            raise self.wrong(expected)
        try:
            is_text = isinstance(self.value, str)
            number = (parse_number if is_text else Decimal)(str(self.value))
        except BadRequest:
            raise self.wrong(expected) from None
        if not number.is_finite() or abs(number.adjusted()) > 30:
            raise self.wrong(expected)
        return number

    def whole(self, lowest: int, highest: int) -> int:
        expected = _("a whole number from {lowest} to {highest}", lowest=lowest, highest=highest)
        number = self.number(expected)
        if not lowest <= number <= highest or number != int(number):
            raise self.wrong(expected)
        return int(number)

    def amount(self, currency: str) -> int:
        """Whole cents, from a number or from text such as "£1,000"."""
        try:
            if isinstance(self.value, str):
                return parse_amount(self.value, currency)
            number = self.number(_('an amount such as 1000, "£1,000" or "50p"'))
            if number > 0 and number.as_tuple().exponent == -3:
                return parse_amount(str(number))  # 1.000 may be a thousand
            return whole_cents(number * 100, str(number))
        except BadRequest as error:
            raise BadRules(self.key, str(error)) from None

    def wrong(self, expected: str) -> BadRules:
        if not self.given:
            return BadRules(self.key, _("missing; expected {expected}", expected=expected))
        return BadRules(
            self.key,
            _("expected {expected}, found {found}", expected=expected, found=self._found()),
        )

    def _found(self) -> str:
        match self.value:
            case str():
                return quoted(self.value)
            case Mapping():
                return _("a table")
            case list() | tuple():
                return _("a list")
            case _:
                return printable(str(self.value).lower()[:40])

    def _entries(self) -> dict[str, object]:
        if not isinstance(self.value, Mapping):
            raise self.wrong(_("a table of keys and values"))
        entries: dict[str, object] = {}
        for written, value in self.value.items():
            name = str(written).strip().lower()
            if name in entries:
                raise BadRules(self._path(name), _("given twice"))
            entries[name] = value
        return entries

    def _path(self, name: str) -> str:
        return f"{self.key}.{name}" if self.key else name


def currency_of(table: RuleTable, amounts: Iterable[RuleTable]) -> str:
    """The currency that the table names, or else the first that an amount is written with."""
    signs = (currency_sign(entry.value) for entry in amounts if isinstance(entry.value, str))
    return table.get("currency", next(filter(None, signs), "$")).text(20)
