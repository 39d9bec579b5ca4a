"""Deal or No Deal at one moment: the cases, the board, the offers and what to do next."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, assert_never

from engine.amounts.formatting import format_amount, format_short, is_word
from engine.games.briefcases import events as ev
from engine.games.briefcases.imported_narration import CASES, SWAP
from engine.games.briefcases.narration import offer_name
from engine.games.briefcases.plugin import TWISTS
from engine.games.briefcases.twists import counter, early_swap
from engine.games.briefcases.view import Phase, View
from engine.words.language import cached_text
from engine.words.translation import _, ngettext
from frontends.screens.briefcases.past_offers import Offers, offers_of
from frontends.screens.presenting.presentation import Moment

_BIG_LOSS = 0.15
"""The share of the mean that one case must take away to count as a big loss."""

TWIST_CALLS = tuple(event for twist in TWISTS for event in twist.calls)
CALLS = (ev.Offer, *TWIST_CALLS)
"""The events that come by telephone."""


class Outcome(Enum):
    """How the case that was just opened went for the player."""

    NEUTRAL = auto()
    GOOD = auto()
    BAD = auto()
    BIG_LOSS = auto()


class BoardPrize(NamedTuple):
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


class Picture(NamedTuple):
    cases: tuple[Case, ...]
    board: tuple[BoardPrize, ...]
    has_labels: bool
    """Whether any prize is a thing, whose name needs more room than an amount."""
    offers: Offers
    instruction: str
    headline: str
    outcome: Outcome
    opening: int | None
    """The case that is about to open."""
    just_opened: ev.CaseOpened | ev.CaseRevealed | None
    partner: int | None
    """The last other case, which opens together with the player's own."""
    places_just_opened: tuple[int, ...]
    """The places on the board of the prizes that were just found."""
    ringing: bool
    progress: float
    """How far the opening or the ringing has run, from 0 to 1."""
    is_over: bool
    tension: float
    """How much hangs on the top prize, from 0 to 1."""
    top_prize_lost: str
    """The name of the best prize left, if the case that was just opened held it."""


def picture_of(moment: Moment, unrecorded: tuple[str, ...]) -> Picture:
    view: View = moment.view
    openings = ev.CaseOpened, ev.CaseRevealed
    opening = moment.upcoming.case if isinstance(moment.upcoming, openings) else None
    just_opened = moment.event if isinstance(moment.event, openings) else None
    ringing = isinstance(moment.upcoming, CALLS)
    partner = _partner(moment)
    if partner is not None and opening is not None:
        opening = view.own
    cases, headline = _cases_of(view), _headline(moment, unrecorded)
    if CASES in unrecorded:  # then no case has a label, and none is singled out
        cases = tuple(case._replace(label="") for case in cases)
        opening, just_opened, partner = None, None, None
        headline = _("The case numbers were not recorded")
    if ringing:
        instruction = _("The banker is calling…")
    elif opening is not None:
        instruction = _about_opening(moment, opening)
    else:
        instruction = _instruction(moment, unrecorded)
    is_top_lost = isinstance(just_opened, ev.CaseOpened) and just_opened.amount > view.prizes[-1]
    return Picture(
        cases=cases,
        board=board_of(view),
        has_labels=bool(view.edition.labels),
        offers=offers_of(view),
        instruction=instruction,
        headline=headline,
        outcome=_outcome(view, just_opened),
        opening=opening,
        just_opened=just_opened,
        partner=partner,
        places_just_opened=tuple(
            one.prize
            for one in view.opened
            if just_opened and one.case in (just_opened.case, partner)
        ),
        ringing=ringing,
        progress=moment.progress,
        is_over=view.phase is Phase.OVER,
        tension=tension_of(view.prizes) if view.to_open and not view.deal else 0.0,
        top_prize_lost=view.edition.prize_name(just_opened.prize)
        if is_top_lost and just_opened
        else "",
    )


def _partner(moment: Moment) -> int | None:
    view: View = moment.view
    match moment.upcoming, moment.event:
        case ev.CaseRevealed(case), _any if view.phase is Phase.REVEALING:
            return case if view.closed == (case,) else None
        case None, ev.CaseRevealed(case) if case == view.own and not view.closed:
            return view.opened[-2].case
    return None


def tension_of(prizes: Sequence[int]) -> float:
    """The tension from 0 to 1, which grows as cases run out and the top prize stands alone."""
    alone = 1 - prizes[-2] / prizes[-1] if prizes[-1] else 0.0
    return min(1.0, 4 / len(prizes)) * (0.5 + alone / 2)


@cached_text
def board_of(view: View) -> tuple[BoardPrize, ...]:
    edition, in_play = view.edition, set(view.in_play)
    sign = "" if is_word(edition.currency) else edition.currency  # a word would crowd a label
    board = []
    for prize, amount in enumerate(edition.prizes):
        label = edition.label(prize)
        value = f" ({format_amount(amount, sign)})" if label and edition.show_values else ""
        board.append(
            BoardPrize(
                (label or edition.money(amount)) + value,
                label or format_short(amount, edition.currency),
                value,
                high=prize >= (edition.cases + 1) // 2,
                gone=prize not in in_play,
            )
        )
    return tuple(board)


@cached_text
def _cases_of(view: View) -> tuple[Case, ...]:
    board = board_of(view)
    held = {opening.case: board[opening.prize] for opening in view.opened}
    return tuple(
        Case(number, str(number), number == view.own, held.get(number))
        for number in range(1, view.edition.cases + 1)
    )


def _about_opening(moment: Moment, case: int) -> str:
    view: View = moment.view
    if view.to_open and not view.deal and tension_of(view.prizes) >= 0.4:
        top = view.edition.prize_name(view.in_play[-1])
        return _("Opening case {case}… Please, not {prize}!", case=case, prize=top)
    if case != view.own:
        return _("Opening case {case}…", case=case)
    return _("And now the last two cases…")


def _instruction(moment: Moment, unrecorded: tuple[str, ...]) -> str:
    view: View = moment.view
    match view.phase:
        case Phase.FILLING | Phase.CHOOSING:
            return _("Choose your case") if moment.playing else _("The player chooses a case")
        case Phase.OPENING if view.to_open and not moment.playing:
            return ngettext("{count} case to open", "{count} cases to open", view.to_open)
        case Phase.OPENING if view.to_open and view.deal:
            return ngettext(
                "Open {count} case, just for fun", "Open {count} cases, just for fun", view.to_open
            )
        case Phase.OPENING if view.to_open:
            return ngettext("Open {count} case", "Open {count} cases", view.to_open)
        case Phase.OPENING if moment.playing:
            return _("Reveal the last two cases")
        case Phase.SWAPPING_EARLY:
            return _("Pick another case, or keep yours") if moment.playing else _("Swap or keep?")
        case Phase.GAMBLING:
            return _("Stick or gamble?")
        case Phase.CALLING | Phase.COUNTERED if moment.playing:
            return _("Waiting for the banker…")
        case Phase.DECIDING:
            return _("Deal or no deal?")
        case Phase.SWAPPING if SWAP not in unrecorded:
            return _("Swap or keep?")
        case (
            Phase.OPENING
            | Phase.CALLING
            | Phase.COUNTERED
            | Phase.SWAPPING
            | Phase.REVEALING
            | Phase.OVER
        ):
            return ""
        case _:
            assert_never(view.phase)


def _headline(moment: Moment, unrecorded: tuple[str, ...]) -> str:
    view: View = moment.view
    match moment.event:
        case ev.HypotheticalOffer() as offer:
            return _("The banker would have offered {offer}", offer=offer_name(view.edition, offer))
        case counter.CounterRefused(price):
            return _("The banker will not pay {price}", price=view.edition.money(price))
        case counter.CounterAccepted(price):
            return _("The banker agrees to {price}", price=view.edition.money(price))
        case ev.CaseKept() if SWAP in unrecorded:
            return _("The swap was not recorded")
        case (
            ev.CaseChosen(case)
            | ev.CaseSwapped(case)
            | ev.CaseKept(case)
            | early_swap.EarlySwapTaken(case)
            | early_swap.EarlySwapRefused(case)
        ):
            if moment.playing:
                return _("Case {case} is yours", case=case)
            return _("Case {case} is the player's", case=case)
        case ev.OfferRefused():
            return _("No deal!")
        case ev.CaseRevealed(case, prize=place) if case == view.own:
            sentence = _("Your case held {prize}.")
            if not moment.playing:
                sentence = _("The player's case held {prize}.")
            return sentence.format(prize=view.edition.prize_name(place))
        case ev.CaseOpened() | ev.CaseRevealed() | ev.OfferMade():
            last = view.opened[-1]
            prize = view.edition.prize_name(last.prize)
            return _("Case {case} held {prize}", case=last.case, prize=prize)
    return ""


def _outcome(view: View, opened: ev.CaseOpened | ev.CaseRevealed | None) -> Outcome:
    if not isinstance(opened, ev.CaseOpened):
        return Outcome.NEUTRAL
    mean_before = (sum(view.prizes) + opened.amount) / (len(view.prizes) + 1)
    if opened.amount <= mean_before:
        return (
            Outcome.GOOD if opened.amount <= view.prizes[len(view.prizes) // 2] else Outcome.NEUTRAL
        )
    is_big = opened.amount > view.prizes[-1] or view.mean <= (1 - _BIG_LOSS) * mean_before
    return Outcome.BIG_LOSS if is_big else Outcome.BAD
