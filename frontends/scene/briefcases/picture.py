"""The set of Deal or No Deal at one moment: cases, board, offers and what to do next."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from engine.amounts.formatting import format_amount, format_short, is_word
from engine.games.briefcases import events as ev
from engine.games.briefcases.imported_narration import CASES, SWAP
from engine.games.briefcases.narration import winnings_name
from engine.games.briefcases.view import Phase, View
from engine.words.text import counted
from frontends.scene.presenting.presentation import Moment

_BIG_LOSS = 0.15
"""The share of the mean that one case must take away to count as a blow."""


class Tone(Enum):
    NEUTRAL = auto()
    GOOD = auto()
    BAD = auto()
    BLOW = auto()


class BoardPrize(NamedTuple):
    """One prize on the board."""

    name: str
    short: str
    value: str
    """What follows a label, where the edition shows values."""
    high: bool
    gone: bool


class Case(NamedTuple):
    number: int
    label: str
    own: bool
    prize: BoardPrize | None
    """What it held, once it is open."""


class PastOffer(NamedTuple):
    round: int
    amount: str
    taken: bool
    imagined: bool
    cents: int
    mean: float
    size: float
    """Beside the largest offer so far, from 0 to 1."""


class Stage(NamedTuple):
    cases: tuple[Case, ...]
    board: tuple[BoardPrize, ...]
    offers: tuple[PastOffer, ...]
    chapter: str
    instruction: str
    headline: str
    tone: Tone
    opening: int | None
    """The case that is about to open."""
    just_opened: ev.CaseOpened | ev.CaseRevealed | None
    ringing: bool


@lru_cache(maxsize=4)
def board_of(view: View) -> tuple[BoardPrize, ...]:
    edition, in_play = view.edition, set(view.in_play)
    sign = "" if is_word(edition.currency) else edition.currency  # a word would crowd a label
    rungs = []
    for prize, amount in enumerate(edition.prizes):
        label = edition.label(prize)
        value = f" ({format_amount(amount, sign)})" if label and edition.show_values else ""
        rungs.append(
            BoardPrize(
                (label or edition.money(amount)) + value,
                label or format_short(amount, edition.currency),
                value,
                high=prize >= (edition.cases + 1) // 2,
                gone=prize not in in_play,
            )
        )
    return tuple(rungs)


def stage_of(moment: Moment) -> Stage:
    view: View = moment.view
    openings = ev.CaseOpened, ev.CaseRevealed
    opening = moment.upcoming.case if isinstance(moment.upcoming, openings) else None
    just_opened = moment.event if isinstance(moment.event, openings) else None
    ringing = isinstance(moment.upcoming, ev.OfferMade | ev.HypotheticalOffer)
    cases, headline = _cases_of(view), _headline(moment)
    if CASES in moment.public.unrecorded:  # then no case has a label, and none is singled out
        cases = tuple(case._replace(label="") for case in cases)
        opening, just_opened, headline = None, None, "The case numbers were not recorded"
    return Stage(
        cases=cases,
        board=board_of(view),
        offers=_offers_of(view),
        chapter=_chapter(moment),
        instruction=_instruction(moment, opening, ringing),
        headline=headline,
        tone=_tone(view, just_opened),
        opening=opening,
        just_opened=just_opened,
        ringing=ringing,
    )


@lru_cache(maxsize=4)  # a window asks sixty times a second
def _cases_of(view: View) -> tuple[Case, ...]:
    board = board_of(view)
    held = {opening.case: board[opening.prize] for opening in view.opened}
    return tuple(
        Case(number, str(number), number == view.own, held.get(number))
        for number in range(1, view.edition.cases + 1)
    )


@lru_cache(maxsize=4)
def _offers_of(view: View) -> tuple[PastOffer, ...]:
    return tuple(
        PastOffer(
            offer.round,
            view.edition.money(offer.amount),
            taken=offer == view.deal,
            imagined=isinstance(offer, ev.HypotheticalOffer),
            cents=offer.amount,
            mean=view.mean_at(offer.round),
            size=offer.amount / max(1, *(other.amount for other in view.offers)),
        )
        for offer in view.offers
    )


def _chapter(moment: Moment) -> str:
    view: View = moment.view
    if view.phase is Phase.OVER:
        return f"Won {winnings_name(view)}"
    if isinstance(moment.event, ev.DealAccepted):
        return f"Deal in round {len(view.offers)}"
    chapter = moment.game.chapter(view)
    if not chapter.startswith("Round"):
        return chapter
    return f"{chapter} of {view.rounds}" + (", for fun" if view.deal else "")


def _instruction(moment: Moment, opening: int | None, ringing: bool) -> str:
    view: View = moment.view
    if ringing:
        return "The banker is calling…"
    if opening is not None:
        if opening == view.own:
            return "And now your own case…" if moment.playing else "And now the player's case…"
        return f"Opening case {opening}…"
    if view.phase in (Phase.FILLING, Phase.CHOOSING):
        return "Choose your case" if moment.playing else "The player chooses a case"
    if view.to_open:
        cases = counted(view.to_open, "case")
        if not moment.playing:
            return f"{cases} to open"
        return f"Open {cases}, just for fun" if view.deal else f"Open {cases}"
    if view.phase is Phase.CALLING and moment.playing:
        return "Waiting for the banker…"
    if view.phase is Phase.SWAPPING and SWAP in moment.public.unrecorded:
        return ""
    return {Phase.DECIDING: "Deal or no deal?", Phase.SWAPPING: "Swap or keep?"}.get(view.phase, "")


def _headline(moment: Moment) -> str:
    view: View = moment.view
    match moment.event:
        case ev.HypotheticalOffer(_, amount):
            return f"The banker would have offered {view.edition.money(amount)}"
        case ev.CaseKept() if SWAP in moment.public.unrecorded:
            return "The swap was not recorded"
        case ev.CaseChosen(case) | ev.CaseSwapped(case) | ev.CaseKept(case):
            return f"Case {case} is " + ("yours" if moment.playing else "the player's")
        case ev.OfferRefused():
            return "No deal!"
        case ev.CaseOpened() | ev.CaseRevealed() | ev.OfferMade():
            last = view.opened[-1]
            return f"Case {last.case} held {view.edition.prize_name(last.prize)}"
    return ""


def _tone(view: View, opened: ev.CaseOpened | ev.CaseRevealed | None) -> Tone:
    if not isinstance(opened, ev.CaseOpened):
        return Tone.NEUTRAL
    mean_before = (sum(view.prizes) + opened.amount) / (len(view.prizes) + 1)
    if opened.amount <= mean_before:
        return Tone.GOOD if opened.amount <= view.prizes[len(view.prizes) // 2] else Tone.NEUTRAL
    is_blow = opened.amount > view.prizes[-1] or view.mean <= (1 - _BIG_LOSS) * mean_before
    return Tone.BLOW if is_blow else Tone.BAD
