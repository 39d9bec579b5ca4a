"""What a hosted show needs to know of Deal or No Deal."""

from collections.abc import Iterator, Sequence

from engine.amounts.formatting import is_word
from engine.core.game import Command, Drawn, Event, GameEnded, Seat
from engine.core.hostable import Delay
from engine.errors import BadRequest, IllegalMove
from engine.games.briefcases import commands as do
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.events import CaseChosen, CaseOpened, OfferMade
from engine.games.briefcases.twists.counter import AnswerCounter
from engine.games.briefcases.twists.early_swap import RefuseSwap
from engine.games.briefcases.twists.gamble import Stick
from engine.games.briefcases.view import Phase, State, View
from engine.games.briefcases.won_once import place_won, without_prize
from engine.words.translation import _

_ANSWERS: dict[str, Command] = {
    "deal": do.Deal(),
    "no deal": do.NoDeal(),
    "swap": do.Swap(),
    "keep": do.Keep(),
    "": do.LeaveUnanswered(),
}

_DELAYS: dict[type, Delay] = {
    CaseChosen: Delay(0.0, 2.0),
    CaseOpened: Delay(2.2, 4.5),
    OfferMade: Delay(1.7, 1.7),
    GameEnded: Delay(2.8, 2.8),
}
"""How long the room's screen takes to animate each event."""


def suggested_offer(view: View) -> do.MakeOffer:
    return do.MakeOffer(view.edition.banker.steady.offer(view.round, view.prizes))


class BriefcaseHosting:
    def picks_made(self, view: View) -> int:
        return sum(isinstance(opening, CaseOpened) for opening in view.opened)

    def is_picking(self, view: View) -> bool:
        return view.phase is Phase.OPENING and not view.deal

    def has_mean(self, view: View) -> bool:
        return view.edition.values_are_public and bool(view.prizes)

    def score(self, view: View, first_rules: Edition) -> int | None:
        winnings = view.deal.worth if view.deal else view.winnings
        if winnings is None or not view.edition.ranked or (place := place_won(view)) is None:
            return winnings
        name, names = view.edition.labels[place], first_rules.labels
        return first_rules.prizes[names.index(name)] if name in names else 0

    def score_unit(self, rules: Edition) -> int:
        is_whole = is_word(rules.currency) and rules.banker.step % 100 == 0
        return 100 if is_whole else 1

    def next_rules(self, view: View) -> Edition:
        place = place_won(view)
        if place is None or place not in view.edition.once:
            return view.edition
        return without_prize(view.edition, place)[0]

    def has_answered_offer(self, view: View) -> bool:
        return len(view.offers) > (1 if view.phase is Phase.DECIDING else 0)

    def move_to_finish(self, view: View) -> tuple[Seat, Command] | None:
        match view.phase:
            case Phase.OPENING if view.deal:
                return Seat.PLAYER, do.RevealAll()
            case Phase.CALLING:
                return Seat.BANKER, suggested_offer(view)
            case Phase.DECIDING | Phase.SWAPPING:
                return Seat.PLAYER, do.LeaveUnanswered()
            case Phase.COUNTERED:
                return Seat.BANKER, AnswerCounter(False)
            case Phase.SWAPPING_EARLY:
                return Seat.PLAYER, RefuseSwap()
            case Phase.GAMBLING:
                return Seat.PLAYER, Stick()
        return None

    def check_suits_phones(self, rules: Edition) -> None:
        if rules.twists or rules.counter:
            raise BadRequest(
                _(
                    "A show on phones has no twists and no counter-offer, as everybody must face "
                    "the same offers. Switch them off in the edition."
                )
            )
        if rules.once:
            raise BadRequest(
                _(
                    "A show on phones has no prize that is won only once, as many people can win "
                    "the same prize. Switch that off in the edition."
                )
            )

    def check_offer_suits_phones(self, view: View, command: Command) -> None:
        if view.phase is not Phase.CALLING or not isinstance(command, do.MakeOffer) or command.gift:
            raise IllegalMove(
                _("A show on phones has no twists: the banker makes one plain offer a round.")
            )

    def count_offers(self, rules: Edition) -> int:
        return len(rules.rounds)

    def count_picks(self, rules: Edition) -> int:
        return sum(rules.rounds)

    def delay_after(self, event: Event) -> Delay:
        return _DELAYS.get(type(event), Delay())

    def has_shared_pick(self, view: View) -> bool:
        return view.phase in (Phase.CHOOSING, Phase.OPENING)

    def move_of_the_room(self, view: View) -> Command:
        return do.NoDeal() if view.phase is Phase.DECIDING else do.Keep()

    def settles(self, answer: str) -> bool:
        return answer == "deal"

    def own_moves(self, shared: State, answers: Sequence[str]) -> Iterator[tuple[Seat, Command]]:
        view, given = shared.view, iter(answers)
        yield Seat.DEALER, Drawn(shared.layout)
        if view.own is None:
            return
        yield Seat.PLAYER, do.ChooseCase(view.own)
        openings, has_dealt = iter(view.opened), False
        for cases, offer in zip(view.edition.rounds, view.offers, strict=False):
            for _case in range(cases):
                yield Seat.PLAYER, do.OpenCase(next(openings).case)
            yield Seat.BANKER, do.MakeOffer(offer.amount)
            if not has_dealt and (answer := next(given, None)) is not None:
                has_dealt = self.settles(answer)
                yield Seat.PLAYER, _ANSWERS[answer]
        if has_dealt and view.phase is Phase.OVER:
            yield Seat.PLAYER, do.RevealAll()
        elif (answer := next(given, None)) is not None:
            yield Seat.PLAYER, _ANSWERS[answer]
