"""The presenter of Deal or No Deal."""

from engine.core.game import AnyGame, Command, Rules
from engine.core.moves import Update
from engine.games.briefcases import commands as do
from engine.games.briefcases import events as ev
from engine.games.briefcases.narration import winnings_name
from engine.games.briefcases.plugin import WORDS
from engine.games.briefcases.twists import counter, early_swap, gamble
from engine.games.briefcases.view import Phase, View
from engine.words.translation import N_, _
from frontends.scene.briefcases.dialogs import dialog_of
from frontends.scene.briefcases.picture import CALLS, Outcome, Picture, picture_of
from frontends.scene.presenting.presentation import Chapter, Dialog, LegalMove, Moment, Task
from frontends.scene.presenting.presenter import Presenter
from frontends.scene.toolkit.pages import Section
from frontends.scene.toolkit.playhead import Pace
from frontends.scene.toolkit.screen import Sound
from sims.review.tastes import OwnTaste

_SOUNDS: dict[object, str] = {
    **dict.fromkeys((ev.CaseChosen, ev.CaseKept, ev.CaseSwapped), "pick"),
    **dict.fromkeys((ev.OfferMade, ev.HypotheticalOffer), "offer"),
    **dict.fromkeys((early_swap.EarlySwapOffered, gamble.GambleOffered), "offer"),
    counter.CounterRefused: "bad",
    ev.DealAccepted: "deal",
    ev.OfferRefused: "no deal",
    Outcome.NEUTRAL: "flick",
    Outcome.GOOD: "good",
    Outcome.BAD: "bad",
    Outcome.BIG_LOSS: "big loss",
}


class BriefcasePresenter(Presenter):
    layout = "briefcases"
    has_advice = True
    tones = {do.Deal: "yes", do.NoDeal: "no", gamble.Stick: "yes", gamble.Gamble: "no"}
    bots = (
        ("optimal:1", N_("Wise"), N_("Best play, for a moderate taste for risk")),
        ("optimal", N_("Greedy"), N_("Best play for the highest mean")),
        ("share:75", N_("Rule of thumb"), N_("Deals once the offer is 75% of the mean")),
        ("random", N_("Coin tosser"), N_("Deals on the toss of a coin")),
        ("never", N_("Stubborn"), N_("Never deals")),
    )

    def label(self, command: Command) -> str:
        return str(self.number(command) or _(WORDS[type(command)][1]))

    def number(self, command: Command) -> int | None:
        return getattr(command, "case", None)

    def about_amount(self, view: View, move: LegalMove) -> tuple[str, ...]:
        line = _(
            "If the banker says no, his {offer} is gone.", offer=view.edition.money(view.offer)
        )
        return (line,)

    def how_to_pick(self) -> str:
        return _("Type a case's number and press Enter.")

    def picture(self, moment: Moment) -> Picture:
        return picture_of(moment, self.header.unrecorded)

    def dialog(self, moment: Moment) -> Dialog | None:
        return dialog_of(moment, self.header.unrecorded)

    def heading(self, moment: Moment) -> str:
        view: View = moment.view
        number = view.round_on_show
        if view.phase is Phase.OVER:
            return _("Won {prize}", prize=winnings_name(view))
        if isinstance(moment.event, ev.DealAccepted) and view.deal:
            return _("Deal in round {round}", round=view.deal.round)
        if number and view.deal:
            return _("Round {round} of {rounds}, for fun", round=number, rounds=view.rounds)
        if number:
            return _("Round {round} of {rounds}", round=number, rounds=view.rounds)
        return super().heading(moment)

    def chapter(self, view: View, previous: Chapter | None) -> Chapter:
        name = self.game.chapter(view)
        return Chapter(name, view.round_on_show, str(view.round_on_show or name))

    def pace(self, update: Update) -> Pace:
        view: View = update.view
        match update.event:
            case ev.CaseRevealed(case) if case == view.own:
                return Pace(1.8, 2.0, 2.0)
            case ev.CaseRevealed() if view.phase is Phase.REVEALING:
                return Pace(0.25, 0.15) if view.closed else Pace(0.8, 1.3, 1.3)
            case ev.CaseOpened() | ev.CaseRevealed():
                return Pace(0.8, 1.3, 1.3)
            case event if isinstance(event, CALLS):
                return Pace(1.6, 2.0)
            case _:
                return Pace(0.0, 0.5)

    def is_irreversible(self, view: View) -> bool:
        return view.phase in (Phase.DECIDING, Phase.SWAPPING, Phase.SWAPPING_EARLY, Phase.GAMBLING)

    def sound(self, moment: Moment) -> Sound | None:
        picture = self.picture(moment)
        if picture.ringing:
            return Sound("ring")
        if picture.opening is not None and moment.view.phase is not Phase.REVEALING:
            return Sound("suspense")
        name = _SOUNDS.get(picture.outcome if picture.just_opened else type(moment.event))
        return Sound(name) if name and moment.is_new else super().sound(moment)

    def advice(self, view: View, taste: OwnTaste) -> Task | None:
        if view.phase not in (Phase.DECIDING, Phase.GAMBLING):
            return None
        offer, banker = view.deal.worth if view.deal else view.offer, self.header.seats.banker
        question = view.edition, view.prizes, offer, taste, banker, view.can_counter
        return Task("frontends.scene.briefcases.advice:advice_sections", question)

    def review(self, view: View, taste: OwnTaste) -> Task:
        question = view, self.header.seats.banker, taste
        return Task("frontends.scene.briefcases.review:review_drafts", question)

    @classmethod
    def help(cls, game: AnyGame, rules: Rules) -> tuple[Section, tuple[tuple[str, str], ...]]:
        in_short = _(
            "Set one case aside, then open the others a few at a time. After each round the "
            "banker offers to buy your case. Take a deal and the money is yours. Refuse them "
            "all and you win what is in the case. Every move is saved as you make it."
        )
        keys = (
            (_("7 Enter"), _("Pick case 7. The arrows and Enter, or a click, do the same.")),
            (_("D  N"), _("Deal, or no deal. S and K swap or keep.")),
            ("A", _("Turn the advisor on or off. It works out best play at each offer.")),
        )
        return Section(_("Deal or No Deal"), (("", in_short),)), keys


PRESENTER = BriefcasePresenter
