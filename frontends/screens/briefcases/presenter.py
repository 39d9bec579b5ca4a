"""The presenter of Deal or No Deal."""

from collections.abc import Sequence
from itertools import pairwise

from engine.core.game import AnyGame, Command, GameEnded, Rules
from engine.core.moves import Update
from engine.games.briefcases import commands as do
from engine.games.briefcases import events as ev
from engine.games.briefcases.narration import winnings_name
from engine.games.briefcases.plugin import WORDS, is_final
from engine.games.briefcases.twists import counter, gamble
from engine.games.briefcases.view import Phase, View
from engine.words.text import joined
from engine.words.translation import N_, _
from frontends.screens.briefcases import tasks
from frontends.screens.briefcases.dialogs import dialog_of, who_won
from frontends.screens.briefcases.picture import (
    CALLS,
    TWIST_CALLS,
    Outcome,
    Picture,
    picture_of,
    tension_of,
)
from frontends.screens.briefcases.remarks import (
    remark_on_deal,
    remark_on_ending,
    remark_on_offer,
    remark_on_refused_price,
)
from frontends.screens.presenting.presentation import Chapter, Dialog, LegalMove, Moment, Task
from frontends.screens.presenting.presenter import Presenter
from frontends.screens.toolkit.pages import Section
from frontends.screens.toolkit.playhead import Pace
from frontends.screens.toolkit.screen import Sound
from sims.review.tastes import OwnTaste
from sims.taste import Taste

_SOUNDS: dict[object, str | None] = {
    **dict.fromkeys((ev.CaseChosen, ev.CaseKept, ev.CaseSwapped), "pick"),
    **dict.fromkeys((ev.OfferMade, ev.HypotheticalOffer), "offer"),
    **dict.fromkeys(TWIST_CALLS, "offer"),
    counter.CounterAccepted: None,  # the deal that follows has its own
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
    words_for_keys = {"reveal": "reveal all"}
    bots = (
        ("optimal:1", N_("Wise"), N_("Plays perfectly, with some caution")),
        ("optimal", N_("Greedy"), N_("Plays perfectly, and fears no risk")),
        ("share:75", N_("Rule of thumb"), N_("Deals at three quarters of the average")),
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

    def amount_step(self, view: View) -> int:
        """A round amount, about ten of which reach the most that the banker might pay."""
        tenth = (counter.highest_limit(view.offer, view.mean) - view.offer) / 10
        power = 10 ** (len(str(int(tenth))) - 1)
        step = max((size * power for size in (1, 2, 5) if size * power <= tenth), default=1)
        return max(int(step), view.edition.banker.step)

    def epilogue(self, view: View, taste: OwnTaste) -> Task | None:
        if view.phase is not Phase.OVER or not self.header.origin.daily:
            return None
        return Task.of(tasks.best_play_would_have_won, view, taste)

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
            # The last two open together, or the board would give the player's own away.
            case ev.CaseRevealed(case) if case == view.own:
                return Pace(0.0, 2.4, 2.4)
            case ev.CaseRevealed() if view.phase is Phase.REVEALING:
                return Pace(0.25, 0.15) if view.closed else Pace(2.4, 0.0, 2.4)
            case ev.DealAccepted():
                return Pace(0.0, 2.5, 1.2)
            case ev.CaseOpened(amount=amount):  # the suspense must not depend on what is found
                return Pace(0.8 + 1.4 * tension_of(sorted((*view.prizes, amount))), 1.3, 1.3)
            case ev.CaseRevealed():
                return Pace(0.8, 1.3, 1.3)
            case event if isinstance(event, CALLS):
                return Pace(1.6, 2.0)
            case _:
                return Pace(0.0, 0.5)

    def is_irreversible(self, view: View) -> bool:
        return is_final(view)

    def sound(self, moment: Moment) -> Sound | None:
        picture = self.picture(moment)
        if picture.ringing:
            return Sound("ring")
        is_revealing = moment.view.phase is Phase.REVEALING and picture.partner is None
        if picture.opening is not None and not is_revealing:
            return Sound("suspense")
        name = _SOUNDS.get(picture.outcome if picture.just_opened else type(moment.event))
        return Sound(name) if name and moment.is_new else super().sound(moment)

    def winnings(self, view: View, ending: GameEnded) -> str:
        return winnings_name(view)

    def remark(self, moment: Moment) -> str:
        view, game_id, words = moment.view, self.header.id, ""
        is_played = self.header.origin.kind != "import" and not self.header.is_hosted
        if moment.has_remarks and is_played and moment.upcoming is None:
            if isinstance(moment.event, ev.Offer):
                words = remark_on_offer(view, game_id)
            elif isinstance(moment.event, ev.DealAccepted):
                words = remark_on_deal(view, game_id)
            elif isinstance(moment.event, counter.CounterRefused):
                words = remark_on_refused_price(game_id)
            elif isinstance(moment.event, GameEnded):
                words = remark_on_ending(view, game_id)
        return _("Banker: “{words}”", words=words) if words else ""

    def without_advice(self, view: View) -> str:
        if view.phase in (Phase.SWAPPING, Phase.SWAPPING_EARLY):
            return _("Swapping changes nothing: each closed case is as good as any other.")
        if view.deal or view.phase in (Phase.REVEALING, Phase.OVER):
            return _("The game is settled, so there is nothing to advise on.")
        return _("Any case is as good as another. Advice comes with the next offer.")

    def lines_to_share(self, view: View) -> list[str]:
        offers = [0, *(offer.worth for offer in view.offers if isinstance(offer, ev.OfferMade))]
        trend = " ".join("▲" if after > before else "▼" for before, after in pairwise(offers))
        ending = _("Deal in round {round}", round=view.deal.round) if view.deal else _("No deal!")
        won = _("Won {prize}", prize=winnings_name(view))
        return [f"{trend}  {ending}", joined(f"{won}.", who_won(view, playing=False))]

    def reason(self, spec: str, taste: Taste, view: View, command: Command) -> str:
        from frontends.screens.briefcases.bot_reasons import reason_for  # it imports NumPy

        if not isinstance(command, do.Deal | do.NoDeal):
            return ""
        return reason_for(spec, taste, view, self.header.seats.banker, isinstance(command, do.Deal))

    def preparation(self, view: View, taste: OwnTaste) -> Task:
        return Task.of(tasks.preparation, view, self.header.seats.banker, taste)

    def advice(self, view: View, taste: OwnTaste) -> Task | None:
        if view.phase not in (Phase.DECIDING, Phase.GAMBLING):
            return None
        return Task.of(tasks.advice, view, self.header.seats.banker, taste)

    def review(self, updates: Sequence[Update], view: View, taste: OwnTaste) -> Task:
        return Task.of(tasks.review, updates, view, self.header.seats.banker, taste)

    @classmethod
    def help(cls, game: AnyGame, rules: Rules) -> tuple[Section, tuple[tuple[str, str], ...]]:
        in_short = _(
            "Each case hides one of the prizes on the board. Set one case aside as yours, then "
            "open the others a few at a time. Every prize that you find is one that your case "
            "cannot hold. After each round the banker offers to buy your case. Take a deal and "
            "the money is yours. Refuse them all and you win what is in the case. You beat the "
            "banker if you end with more than you gave up. Every move is saved as you make it."
        )
        keys = (
            (_("7 Enter"), _("Pick case 7. The arrows and Enter, or a click, do the same.")),
            (_("D  N"), _("Deal, or no deal. S and K swap or keep.")),
            ("A", _("Turn advice on or off.")),
        )
        return Section(_("Deal or No Deal"), (("", in_short),)), keys


PRESENTER = BriefcasePresenter
