"""Deal or No Deal in a room that plays on phones."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from engine.core.game import GameEnded
from engine.core.moves import Update
from engine.core.table import Table
from engine.games.briefcases import events as ev
from engine.games.briefcases.narration import winnings_name
from engine.games.briefcases.view import Phase, View
from engine.show.state import ShowState
from engine.show.views import Pick
from engine.words.language import cached_text
from engine.words.translation import _, ngettext
from frontends.screens.briefcases import tasks
from frontends.screens.briefcases.dialogs import dialog_of
from frontends.screens.briefcases.picture import board_of
from frontends.screens.presenting.presentation import Dialog, Moment, Task
from frontends.show.briefcases import debrief
from frontends.show.presenters import News, OfferFacts, PhonePresenter, Prize, Split


class BriefcasePhones(PhonePresenter):
    def board(self, view: View) -> tuple[Prize, ...]:
        return _prizes_of(view)

    def news(self, view: View, picks: Sequence[Pick]) -> list[News]:
        names = {getattr(pick.command, "case", None): pick.name for pick in picks}
        openings = [one for one in view.opened if isinstance(one, ev.CaseOpened)]
        if not openings:
            return [_set_aside(view.own, names.get(view.own))] if view.own else []
        starts = accumulate(view.edition.rounds, initial=0)
        first = max(start for start in starts if start < len(openings))
        return [
            News(_opened(one.case, names.get(one.case)), view.edition.prize_name(one.prize))
            for one in openings[first:]
        ]

    def about_pick(self, view: View) -> str:
        if view.phase is Phase.CHOOSING:
            return _("Choose the case that is set aside for everybody.")
        return _("Choose a case to open.")

    def decision(self, view: View, *, shows_mean: bool) -> Dialog:
        dialog = dialog_of(Moment(view, playing=True, shows_mean=shows_mean), ())
        assert dialog is not None
        return dialog

    def split(self, view: View, counts: Mapping[str, int]) -> Split:
        """How the room answered. Whoever did not answer plays on, or keeps."""
        asked, swapped, dealt = sum(counts.values()), counts.get("swap", 0), counts.get("deal", 0)
        if "swap" in counts:
            heading, taken = _("Swap or keep?"), swapped
            labels = _("Swap"), _("Keep")
            first = ngettext("{count} swaps", "{count} swap", swapped)
            second = ngettext("{count} keeps", "{count} keep", asked - swapped)
        else:
            offer = view.edition.money(view.offer)
            heading, taken = _("The banker offered {offer}", offer=offer), dealt
            labels = _("Deal"), _("No deal")
            first = ngettext("{count} dealt", "{count} dealt", dealt)
            second = ngettext("{count} plays on", "{count} play on", asked - dealt)
        return Split(heading, f"{first}, {second}", {labels[0]: taken, labels[1]: asked - taken})

    def about_deal(self, own: View) -> tuple[str, ...]:
        if own.deal is None:
            return ()
        took, deal = _("You took {deal}.", deal=winnings_name(own)), own.deal.worth
        better = ngettext(
            "{count} of the {left} prizes left is higher.",
            "{count} of the {left} prizes left are higher.",
            sum(prize > deal for prize in own.prizes),
            left=len(own.prizes),
        )
        has_later_offer = isinstance(own.offers[-1], ev.HypotheticalOffer)
        verdict = _("It could go either way.")
        if deal >= own.mean:
            verdict = _("It is looking good.")
        elif has_later_offer and own.offer > deal:
            verdict = _("It may have been too soon.")
        latest = _("The latest offer was {offer}.", offer=own.edition.money(own.offer))
        return f"{took} {verdict}", better, *([latest] if has_later_offer else [])

    def own_ending(self, own: View) -> Dialog:
        dialog = dialog_of(Moment(own, GameEnded(own.winnings or 0), playing=True), ())
        assert dialog is not None
        return dialog

    def rooms_ending(self, view: View) -> Dialog:
        other, own = view.opened[-2:]
        name = view.edition.prize_name
        line = _("Case {case} held {prize}.", case=other.case, prize=name(other.prize))
        return Dialog(_("The case that was set aside held"), name(own.prize), (line,))

    def is_for_the_room(self, update: Update) -> bool:
        return not isinstance(update.event, ev.OfferRefused | ev.CaseKept | GameEnded)

    def preparation(self, show: ShowState) -> Task:
        return Task.of(debrief.preparation, show)

    def debrief(self, show: ShowState) -> Task:
        return Task.of(debrief.drafts, show)

    def offers(self, view: View) -> list[OfferFacts]:
        return [OfferFacts(one.worth, view.mean_with(view.left_at(one))) for one in view.offers]

    def grades(self, own_table: Table, *, avoids_marks: bool) -> Task:
        updates, banker = own_table.standing_updates(), own_table.header.seats.banker
        return Task.of(
            tasks.story if avoids_marks else tasks.grades, updates, own_table.view, banker
        )


def _set_aside(case: int, name: str | None) -> News:
    if name:
        return News(_("{name} set case {case} aside for everybody", name=name, case=case))
    return News(_("The dealer set case {case} aside for everybody", case=case))


def _opened(case: int, name: str | None) -> str:
    if name:
        return _("{name} opened case {case}", name=name, case=case)
    return _("The dealer opened case {case}", case=case)


@cached_text
def _prizes_of(view: View) -> tuple[Prize, ...]:
    return tuple(Prize(name=one.name, is_high=one.high, is_gone=one.gone) for one in board_of(view))


PHONE_PRESENTER = BriefcasePhones()
