"""What the player and the banker can do."""

from attrs import frozen

from engine.core.game import Command


@frozen
class ChooseCase(Command):
    case: int


@frozen
class OpenCase(Command):
    case: int


@frozen
class MakeOffer(Command):
    amount: int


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
class RevealAll(Command):
    """After a deal: stop playing on for fun, or never start."""


COMMANDS = (ChooseCase, OpenCase, MakeOffer, Deal, NoDeal, Swap, Keep, RevealAll)
