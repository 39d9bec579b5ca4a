"""The drama of Deal or No Deal: its beats and its dialogs."""

from math import inf

from engine.amounts.formatting import format_estimate
from engine.core.game import GameEnded
from engine.core.moves import Update
from engine.games.briefcases import events as ev
from engine.games.briefcases.narration import winnings_name
from engine.games.briefcases.view import Phase, View
from frontends.scene.briefcases.picture import Tone, stage_of
from frontends.scene.presenting.presentation import Dialog, Moment, Staging
from frontends.scene.toolkit.playhead import Pace

_CUES: dict[type, str] = {
    **dict.fromkeys((ev.CaseChosen, ev.CaseKept, ev.CaseSwapped), "pick"),
    **dict.fromkeys((ev.OfferMade, ev.HypotheticalOffer), "offer"),
    ev.DealAccepted: "deal",
    ev.OfferRefused: "no deal",
}


class BriefcaseStaging(Staging):
    is_solvable = True

    def pace(self, update: Update) -> Pace:
        view: View = update.view
        match update.event:
            case ev.CaseRevealed(case) if case == view.own:
                return Pace(1.8, 2.0, 2.0)
            case ev.CaseRevealed() if view.phase is Phase.REVEALING:
                return Pace(0.25, 0.15) if view.closed else Pace(0.8, 1.3, 1.3)
            case ev.CaseOpened() | ev.CaseRevealed():
                return Pace(0.8, 1.3, 1.3)
            case ev.OfferMade() | ev.HypotheticalOffer():
                return Pace(1.6, 2.0)
            case _:
                return Pace(0.0, 0.5)

    def is_irreversible(self, view: View) -> bool:
        return view.phase in (Phase.DECIDING, Phase.SWAPPING)

    def cue(self, moment: Moment) -> str | None:
        stage = stage_of(moment)
        if stage.ringing or (
            stage.opening is not None and moment.view.phase is not Phase.REVEALING
        ):
            return "ring" if stage.ringing else "suspense"
        if stage.just_opened and moment.age < inf:
            return "flick" if stage.tone is Tone.NEUTRAL else stage.tone.name.lower()
        return (moment.age < inf and _CUES.get(type(moment.event))) or super().cue(moment)

    def label(self, spelling: str) -> str:
        return "Reveal all" if spelling == "reveal" else super().label(spelling)

    def dialog(self, moment: Moment) -> Dialog | None:
        view: View = moment.view
        money = view.edition.money
        if isinstance(moment.event, GameEnded):
            return _ending(view, moment.playing)
        if view.phase is Phase.DECIDING:
            return Dialog(
                "offer",
                "The banker offers",
                money(view.offer),
                _offer_lines(view),
                counts_to=view.offer,
            )
        if (
            view.phase is Phase.SWAPPING
            and moment.upcoming is None
            and not moment.public.unrecorded
        ):
            low, high = (view.edition.prize_name(prize) for prize in view.in_play)
            whose = "Your" if moment.playing else "The player's"
            figure = f"Case {view.own} or case {view.closed[0]}?"
            lines = (f"{whose} case is {view.own}. It holds {low} or {high}.",)
            return Dialog("swap", "One last choice", figure, lines)
        if isinstance(moment.event, ev.DealAccepted) and moment.upcoming is None:
            line = (
                "Play on for fun, or see it all now?" if view.to_open else "What was in the case?"
            )
            return Dialog("deal", "Deal!", money(view.offer), (line,) if moment.playing else ())
        return None


def _offer_lines(view: View) -> tuple[str, ...]:
    edition = view.edition
    if not view.mean or not edition.values_are_public:
        return ()
    mean = format_estimate(view.mean, edition.currency)
    return (f"{edition.money(view.offer)} is {view.offer / view.mean:.0%} of the mean, {mean}.",)


def _ending(view: View, playing: bool) -> Dialog:
    edition, winnings = view.edition, view.winnings or 0
    whose = "Your" if playing else "The player's"
    own = next((opening for opening in view.opened if opening.case == view.own), None)
    rich = winnings > edition.mean
    if own is None:
        line = f"What {whose.lower()} case held was not recorded."
    elif view.deal:
        verdict = "The deal beat it!" if winnings > own.amount else "The banker wins this one."
        verdict = "Honours even." if winnings == own.amount else verdict
        line = f"{whose} case held {edition.prize_name(own.prize)}. {verdict}"
        rich = winnings > own.amount and (rich or winnings >= edition.prizes[edition.cases // 2])
    else:
        best = max(offer.amount for offer in view.offers)
        verdict = "That beats every offer!" if winnings > best else "The case paid less."
        verdict = "Honours even." if winnings == best else verdict
        line = f"The best offer was {edition.money(best)}. {verdict}"
        rich = winnings > best and (rich or winnings >= edition.prizes[edition.cases // 2])
    return Dialog(
        "end", "You win" if playing else "The player wins", winnings_name(view), (line,), rich
    )
