"""What the host of Deal or No Deal is shown, and the offers that the host makes."""

from engine.amounts.formatting import format_estimate
from engine.core.game import Command
from engine.games.briefcases.commands import MakeOffer
from engine.games.briefcases.narration import winnings_name
from engine.games.briefcases.view import State, View
from engine.words.translation import _
from frontends.scene.hosting.host_presenter import HostPresenter
from frontends.scene.presenting.presentation import Task
from frontends.scene.toolkit.pages import Section
from sims.review.tastes import OwnTaste


class BriefcaseHostPresenter(HostPresenter):
    def suggestion(self, view: View) -> int:
        return view.edition.banker.steady.offer(view.round, view.prizes)

    def read_offer(self, view: View, text: str) -> int:
        return view.edition.parse_offer(text)

    def offer(self, view: View, cents: int) -> Command:
        return MakeOffer(cents)

    def valuation(self, view: View, taste: OwnTaste) -> Task:
        question = view.edition, view.prizes, taste
        return Task("frontends.scene.briefcases.advice:worth_of_playing_on", question)

    def notes(self, view: View, offer: int, valuation: str | None) -> list[str]:
        figures = _(
            "Suggested: {offer}. Mean: {mean}.",
            offer=view.edition.money(self.suggestion(view)),
            mean=format_estimate(view.mean, view.edition.currency),
        )
        warning = [_("That is more than any prize left.")] * (offer > view.prizes[-1])
        return [figures, valuation or _("Playing on is worth…"), *warning]

    def secrets(self, state: State) -> Section:
        rows = (
            (_("Case {case}", case=case), state.view.edition.prize_name(prize or 0))
            for case, prize in enumerate(state.layout, 1)
        )
        return Section(_("What is in each case"), tuple(rows))

    def prize_won(self, view: View) -> str:
        return winnings_name(view)


HOST_PRESENTER = BriefcaseHostPresenter()
