"""The debrief's slides on the room's choices: its boldness, best play, and the part of luck."""

from collections.abc import Sequence
from itertools import pairwise

from engine.games.briefcases.edition import Edition
from engine.words.text import format_percent
from engine.words.translation import N_, _, ngettext
from frontends.screens.toolkit.report import Bar
from frontends.show.briefcases.offer_slides import rounded_money
from frontends.show.room_screens.debrief import DebriefRow, DebriefSlide
from sims.debrief.boldness import Boldness, boldness_of
from sims.debrief.solved_offers import SolvedGame
from sims.debrief.winnings import BestPlay, average_winnings, best_play, spread_of
from sims.solver.position import MOST_EXACT
from sims.taste import typical_wealth

_BANDS = N_("Daring"), N_("Bold"), N_("Moderate"), N_("Cautious"), N_("Very cautious")
_BEST_PLAYERS = {
    "neutral": N_("Best play, if bold"),
    "moderate": N_("Best play, if moderate"),
    "cautious": N_("Best play, if cautious"),
}


def choice_slides(games: Sequence[SolvedGame]) -> list[DebriefSlide]:
    """Makes the slides. Somebody must have answered in each of the games."""
    edition = games[0].game.view.edition
    slides = [_boldness_slide(games, edition)]
    # Best play would have an unfair lead if it could answer offers that the room could not.
    if whole := [solved for solved in games if not solved.game.is_cut_short]:
        slides += _best_play_slide(whole, edition), _luck_slide(whole, edition)
    return list(filter(None, slides))


def _boldness_slide(games: Sequence[SolvedGame], edition: Edition) -> DebriefSlide | None:
    if (boldness := boldness_of(games)) is None:
        return None
    edges, most = list(map(edition.money, boldness.edges)), max(boldness.counts)
    prices = (
        _("Wants over {amount} for the toss", amount=edges[0]),
        *(_("Wants {low} to {high}", low=low, high=high) for high, low in pairwise(edges)),
        _("Takes less than {amount}", amount=edges[-1]),
    )
    rows = (
        DebriefRow(_(name), (Bar(_("People"), count / most, str(count)),), price)
        for name, count, price in zip(_BANDS, boldness.counts, prices, strict=True)
    )
    notes = [
        _(
            "The toss wins {amount} on average. No band is better than another.",
            amount=edition.money(boldness.toss / 2),
        ),
        _(
            "This is a rough estimate from a few answers, as if everybody already owned {wealth}.",
            wealth=edition.money(boldness.wealth),
        ),
    ]
    if boldness.is_at_face_value:
        notes.append(_("Each person is counted in the band that suits most of their answers."))
    finding = _about_the_toss(boldness, edition)
    return DebriefSlide(_("How bold was this room?"), finding, tuple(rows), tuple(notes))


def _about_the_toss(boldness: Boldness, edition: Edition) -> str:
    if boldness.is_at_face_value:
        sentence = _(
            "Picture a coin toss for {toss} or nothing. The answers here were too mixed to put one "
            "price on it."
        )
    elif boldness.limit == "at least":
        sentence = _(
            "Picture a coin toss for {toss} or nothing: a typical player here would want at least "
            "a sure {amount} for it."
        )
    elif boldness.limit == "at most":
        sentence = _(
            "Picture a coin toss for {toss} or nothing: a typical player here would sell it for a "
            "sure {amount}, or even less."
        )
    else:
        sentence = _(
            "Picture a coin toss for {toss} or nothing: a typical player here would sell it for a "
            "sure {amount}."
        )
    return sentence.format(
        toss=edition.money(boldness.toss), amount=edition.money(boldness.typical)
    )


def _best_play_slide(games: Sequence[SolvedGame], edition: Edition) -> DebriefSlide:
    room = average_winnings([solved.game for solved in games])
    best = {taste: best_play(games, taste) for taste in _BEST_PLAYERS}
    longest, label = max(1, room, *(one.winnings for one in best.values())), _("Winnings")
    average = Bar(label, room / longest, rounded_money(room, edition), "good")
    rows = [DebriefRow(_("This room, on average"), (average,))]
    for taste, one in best.items():
        bar = Bar(label, one.winnings / longest, edition.money(one.winnings))
        rows.append(DebriefRow(_(_BEST_PLAYERS[taste]), (bar,), _how_it_ended(one)))
    finding = _(
        "On the same offers, best play for a moderate player wins {best}, and this room won "
        "{room} on average.",
        best=edition.money(best["moderate"].winnings),
        room=average.figure,
    )
    notes = [
        _("Best play cannot see into the cases, so a lucky player can beat it."),
        _(
            "It expects the banker's usual offers, never swaps, and already owns {wealth}.",
            wealth=edition.money(typical_wealth(edition.prizes)),
        ),
    ]
    if edition.left_at_offer[0] > MOST_EXACT:
        notes.append(
            _(
                "With more than {most} prizes left, this is an estimate from sampled games.",
                most=MOST_EXACT,
            )
        )
    return DebriefSlide(_("What would best play have won?"), finding, tuple(rows), tuple(notes))


def _how_it_ended(play: BestPlay) -> str:
    if not any(play.rounds):
        return _("Refuses every offer")
    if len(play.rounds) == 1:
        return _("Deals in round {round}", round=play.rounds[0])
    return ngettext(
        "Deals in {count} game of {games}",
        "Deals in {count} games of {games}",
        sum(map(bool, play.rounds)),
        games=len(play.rounds),
    )


def _luck_slide(games: Sequence[SolvedGame], edition: Edition) -> DebriefSlide | None:
    if (spread := spread_of(games)) is None:
        return None
    label, share = _("Typical gain or loss"), spread.share_of_luck
    rows = (
        DebriefRow(
            _("Luck"),
            (Bar(label, share, rounded_money(spread.luck, edition), "offer"),),
            _("How the cases fell"),
        ),
        DebriefRow(
            _("Choices"),
            (Bar(label, 1 - share, rounded_money(spread.choices, edition)),),
            _("When people chose to deal"),
        ),
    )
    finding = _(
        "Luck made {share} of the differences in winnings, and choices made the rest.",
        share=format_percent(share),
    )
    note = _(
        "Choices are what a player's answers gain or lose on average, beside the room's. All the "
        "rest of the difference in winnings is luck."
    )
    return DebriefSlide(_("Was it luck?"), finding, rows, (note,))
