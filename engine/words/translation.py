"""The gettext functions. Each sentence is looked up by its English text, and then filled in."""

from engine.words import language


def _(message: str, /, **values: object) -> str:
    text = message and language.current().catalogue.gettext(message)
    return text.format(**values) if values else text


def pgettext(context: str, message: str, /) -> str:
    """Translates a word that means different things in different places."""
    return language.current().catalogue.pgettext(context, message)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translates a singular or a plural. The number goes in the placeholder `{count}`."""
    text = language.current().catalogue.ngettext(singular, plural, count)
    return text.format(count=language.format_number(count, 0), **values)


def N_(message: str) -> str:  # noqa: N802
    """Marks a constant for the catalogue. Pass it through `_` when it is shown."""
    return message
