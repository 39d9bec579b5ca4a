"""The debrief's slides on the offers: who took each, and what real contestants did."""

from collections.abc import Sequence
from math import ceil

from engine.games.briefcases.edition import Edition
from engine.words.language import format_number
from engine.words.text import format_percent
from engine.words.translation import _
from frontends.screens.toolkit.report import Bar, Role
from frontends.show.room_screens.debrief import DebriefRow, DebriefSlide
from sims.debrief.contestants import (
    CONTESTANTS,
    GAMES,
    MOST_LEFT_WHEN_LATE,
    PERCENT_BANDS,
    KindOfOffer,
    Tally,
    tallies_of,
)
from sims.debrief.room_games import RoomGame, RoomOffer

_MOST_ROWS = 10
_NO_FIGURE = "–"


def offer_slides(game: RoomGame, *, is_only_game: bool) -> list[DebriefSlide]:
    """A slide of a game's offers, or several if it has many."""
    edition, offers = game.view.edition, game.offers
    notes = [_("Only those who were still playing, and who answered, are counted.")]
    if edition.values_are_public:
        notes.insert(0, _("The percentage compares the offer with the mean of the prizes left."))
    if game.is_cut_short:
        offers = tuple(one for one in offers if one.round <= game.last_answered_round)
        note = _("This game was ended early, so no offer after round {round} was answered.")
        notes.append(note.format(round=game.last_answered_round))
    heading = _("The offers in game {number}", number=game.number)
    if is_only_game:
        heading = _("The offers, and who took them")
    longest = max(1, *(max(offer.mean, offer.amount) for offer in offers))
    rows = tuple(_offer_row(offer, edition, longest) for offer in offers)
    on_each = ceil(len(rows) / ceil(len(rows) / _MOST_ROWS))
    return [
        DebriefSlide(heading, _commonest_deal(game), rows[start : start + on_each], tuple(notes))
        for start in range(0, len(rows), on_each)
    ]


def contestants_slide(games: Sequence[RoomGame]) -> DebriefSlide | None:
    if not (tallies := tallies_of(offer for game in games for offer in game.offers)):
        return None
    rows = (
        DebriefRow(
            _name_of(kind),
            (
                _rate_bar(_("This room dealt"), tally, "good"),
                _rate_bar(_("TV contestants dealt"), CONTESTANTS.get(kind, Tally()), "main"),
            ),
        )
        for kind, tally in tallies.items()
    )
    notes = (
        _(
            "Late means {cases} cases left, or fewer. On TV the money was real.",
            cases=MOST_LEFT_WHEN_LATE,
        ),
        _(
            "From {games} games. US: Post, van den Assem, Baltussen and Thaler (2008). "
            "UK: dond.co.uk, tabulated by Will Sutton.",
            games=GAMES,
        ),
    )
    return DebriefSlide(_("This room and real contestants"), _compared(tallies), tuple(rows), notes)


def rounded_money(cents: float, edition: Edition) -> str:
    """Formats an average for a slide. It has cents only if it is very small."""
    return edition.money(round(cents, -2) if cents >= 10_00 else cents)


def _offer_row(offer: RoomOffer, edition: Edition, longest: float) -> DebriefRow:
    label, amount = _("Round {round}", round=offer.round), edition.money(offer.amount)
    tally = Tally(offer.deals, offer.answers)
    taken = Bar(_("Took the deal"), tally.rate, _count(tally), "good")
    if not edition.values_are_public:
        return DebriefRow(label, (taken,), amount)
    if offer.share_of_mean is not None:
        amount += f" ({format_percent(offer.share_of_mean)})"
    bars = (
        Bar(_("Mean"), offer.mean / longest, rounded_money(offer.mean, edition)),
        Bar(_("The offer"), offer.amount / longest, amount, "offer"),
    )
    return DebriefRow(label, (*bars, taken))


def _commonest_deal(game: RoomGame) -> str:
    offer = max(game.offers, key=lambda one: one.deals)
    if not game.winnings:
        return _("Nobody answered an offer in this game.")
    if not offer.deals:
        return _("Nobody took a deal in this game.")
    counts = {"deals": sum(one.deals for one in game.offers), "people": len(game.winnings)}
    if sum(one.deals == offer.deals for one in game.offers) > 1:
        return _("{deals} of {people} took a deal, in different rounds.", **counts)
    return _(
        "{deals} of {people} took a deal, most often in round {round}, for {offer}.",
        offer=game.view.edition.money(offer.amount),
        round=offer.round,
        **counts,
    )


def _compared(tallies: dict[KindOfOffer, Tally]) -> str:
    """A sentence that compares the room with the contestants, on the offers that the room met."""
    shared = {kind: tally for kind, tally in tallies.items() if kind in CONTESTANTS}
    if not (answers := sum(tally.answers for tally in shared.values())):
        return _("No contestant in our records was offered so much so early.")
    on_tv = sum(CONTESTANTS[kind].rate * tally.answers for kind, tally in shared.items())
    return _(
        "When the offers were alike, this room dealt {room} of the time, and TV contestants {tv}.",
        room=format_percent(sum(tally.deals for tally in shared.values()) / answers),
        tv=format_percent(on_tv / answers),
    )


def _name_of(kind: KindOfOffer) -> str:
    higher = [percent for percent in PERCENT_BANDS if percent > kind.from_percent]
    if not higher:
        return _("Late, the mean or more") if kind.is_late else _("Early, the mean or more")
    ends = {"low": kind.from_percent, "high": format_percent((higher[0] - 1) / 100)}
    if kind.is_late:
        return _("Late, {low}–{high} of the mean", **ends)
    return _("Early, {low}–{high} of the mean", **ends)


def _rate_bar(label: str, tally: Tally, role: Role) -> Bar:
    figure = f"{format_percent(tally.rate)} ({_count(tally)})"
    return Bar(label, tally.rate, figure if tally.answers else _("no such offers"), role)


def _count(tally: Tally) -> str:
    if not tally.answers:
        return _NO_FIGURE
    return _("{part} of {whole}", part=tally.deals, whole=format_number(tally.answers))
