"""What the player and the banker can do."""

from attrs import frozen

from engine.core.game import Command
from engine.games.briefcases.events import Gift


@frozen
class ChooseCase(Command):
    case: int


@frozen
class OpenCase(Command):
    case: int


@frozen
class MakeOffer(Command):
    amount: int
    gift: Gift | None = None


@frozen
class SkipOffer(Command):
    """Passes over an offer after a deal, where a record does not say what it was."""


@frozen
class Deal(Command):
    pass


@frozen
class NoDeal(Command):
    pass


@frozen
class Swap(Command):
    pass


@frozen
class Keep(Command):
    pass


@frozen
class LeaveUnanswered(Command):
    """A player on a phone gave no answer, which counts as no deal, or as keep."""


@frozen
class RevealAll(Command):
    """After a deal: stop playing on for fun, or never start."""


COMMANDS = (
    ChooseCase,
    OpenCase,
    MakeOffer,
    SkipOffer,
    Deal,
    NoDeal,
    Swap,
    Keep,
    LeaveUnanswered,
    RevealAll,
)
