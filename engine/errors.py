"""Every mistake that a user can make is one of these, with a message fit to show them."""

from engine.words.translation import _


class DealhouseError(Exception):
    """The base of all errors that Dealhouse raises on purpose."""


class BadRequest(DealhouseError, ValueError):
    """An argument, flag or typed value makes no sense."""


class BadRules(DealhouseError, ValueError):
    """One key of an edition or another game's rules is wrong."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(key, cause)
        self.key = key
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.key}: {self.cause}"


class BadFile(DealhouseError):
    """A file cannot be read or written, or says something impossible."""

    def __init__(
        self, path: object, cause: str, line: int | None = None, unit: str = "line"
    ) -> None:
        """`unit` is what a line is called, which for a spreadsheet is "row"."""
        super().__init__(path, cause, line, unit)
        self._unit = unit
        self.path = str(path)
        self.cause = cause
        self.line = line

    def __str__(self) -> str:
        if self.line is None:
            return f"{self.path}: {self.cause}"
        form = _("{path}, line {line}: {cause}")
        if self._unit == "row":
            form = _("{path}, row {line}: {cause}")
        return form.format(path=self.path, line=self.line, cause=self.cause)


class IllegalMove(DealhouseError):
    """The rules do not allow this move now. Nothing has changed."""


class UnreadableMove(IllegalMove):
    """The text spells no move at all."""


class StaleMove(IllegalMove):
    """The game moved on between the question and this answer to it."""

    def __str__(self) -> str:
        return _("The game has moved on since that question was asked.")


class BrokenPlugin(DealhouseError):
    """An outside game or frontend raised an error, or broke the protocol."""

    def __init__(self, plugin: str, cause: str) -> None:
        super().__init__(plugin, cause)
        self.plugin = plugin
        self.cause = cause

    def __str__(self) -> str:
        return _('The plugin "{name}" is broken: {cause}', name=self.plugin, cause=self.cause)


class BrokenBanker(BrokenPlugin):
    """An outside banker raised an error, or gave something that is not an offer."""

    def __str__(self) -> str:
        return _("The banker {name} failed: {cause}", name=self.plugin, cause=self.cause)
