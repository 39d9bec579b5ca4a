"""All that the worth of playing on depends on, and what is assumed in working it out."""

from typing import Self

from attrs import evolve, frozen

from engine.core.header import Occupant
from engine.games.briefcases.bankers.lifelike import LifelikeBanker
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import View
from engine.words.translation import _
from sims.solver.position import MOST_EXACT, Position


@frozen
class Situation:
    position: Position
    """The position, whose edition has the banker that best play is worked out against."""
    offer: int
    """The latest offer, or 0 before the first."""
    last_mean: float
    """The mean when the last round ended. The lifelike banker remembers it, and his offer."""
    has_counter: bool

    @classmethod
    def in_game(cls, view: View, banker: Occupant | None, left: int | None = None) -> Self:
        """The situation now, or when `left` prizes were in play and no offer then was answered."""
        edition, left = edition_faced(view.edition, banker), left or len(view.prizes)
        prizes = tuple(edition.prizes[place] for place in view.in_play_with(left))
        offers = [offer.worth for offer in view.offers if view.left_at(offer) >= left]
        rounds_over = sum(size >= left for size in edition.left_at_offer)
        was_used = view.counter is not None and view.left_at(view.counter[0]) > left
        return cls(
            Position(edition, prizes),
            offers[-1] if offers else 0,
            view.mean_at(rounds_over),
            edition.counter and not was_used,
        )

    @classmethod
    def being_asked(cls, view: View, banker: Occupant | None) -> Self:
        """The situation at an offer, or at the gamble, where the deal counts as the offer."""
        situation = cls.in_game(view, banker)
        return situation.at_gamble(view.deal.worth) if view.deal else situation

    @classmethod
    def at_offer(cls, position: Position, offer: int) -> Self:
        """The situation at the end of a round, in a game of which nothing else is known."""
        return cls(position, offer, position.mean, position.edition.counter)

    @classmethod
    def start_of(cls, edition: Edition) -> Self:
        return cls(Position.start_of(edition), 0, edition.mean, edition.counter)

    def at_gamble(self, deal: int) -> Self:
        return evolve(self, offer=deal, has_counter=False)

    @property
    def edition(self) -> Edition:
        return self.position.edition

    @property
    def is_no_choice(self) -> bool:
        """Whether every prize left equals the offer, so that the answer shows no taste."""
        return self.offer == self.position.prizes[0] == self.position.prizes[-1]


def edition_faced(edition: Edition, banker: Occupant | None) -> Edition:
    """The edition to solve. The usual offers stand in for a host's or an outside banker's."""
    is_known = is_formula(banker) and edition.cases <= MOST_EXACT
    if isinstance(edition.banker, LifelikeBanker) and not is_known:
        return evolve(edition, banker=edition.banker.steady)
    return edition


def is_formula(banker: Occupant | None) -> bool:
    """Whether a formula makes the offers. A `banker` of None is the edition's own formula."""
    return banker is None or banker.kind == "formula"


def is_lifelike(edition: Edition) -> bool:
    return isinstance(edition.banker, LifelikeBanker)


def is_exact(position: Position, banker: Occupant | None = None) -> bool:
    edition = position.edition
    is_solved = position.is_exact and is_formula(banker) and not is_lifelike(edition)
    return is_solved and not edition.twists


def assumption(edition: Edition, banker: Occupant | None) -> str | None:
    """A sentence that says so, if best play is worked out against another banker than this."""
    if banker and banker.kind == "bot":
        return _("This assumes that {name} makes the usual offers.", name=banker.name)
    if not is_formula(banker) or edition_faced(edition, banker) is not edition:
        return _("This assumes that the banker makes the usual offers from here on.")
    return None


def caveats(
    position: Position, banker: Occupant | None = None, had_twists: bool = False
) -> tuple[str, ...]:
    """Sentences on all that the figures assume. The position has the game's own edition."""
    notes = main_caveats(position, banker)
    if is_lifelike(edition_faced(position.edition, banker)):
        notes += (_("Against the lifelike banker, this is an estimate from simulated games."),)
    if had_twists or position.edition.twists:
        notes += (_("The value of playing on leaves out any later twists."),)
    return notes


def main_caveats(position: Position, banker: Occupant | None) -> tuple[str, ...]:
    """The caveats that even a player who skips the figures should know."""
    edition, notes = position.edition, []
    if note := assumption(edition, banker):
        notes.append(note)
    if not position.is_exact:
        notes.append(
            _(
                "With more than {most} prizes left, this is an estimate from sampled games.",
                most=MOST_EXACT,
            )
        )
    if edition.shuffle != "fair":
        notes.append(
            _(
                'This assumes a fair shuffle, but the edition uses "{shuffle}".',
                shuffle=edition.shuffle,
            )
        )
    return tuple(notes)
