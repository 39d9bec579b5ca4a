"""What a hosted show needs to know of Deal or No Deal."""

from engine.amounts.formatting import is_word
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.events import CaseOpened
from engine.games.briefcases.view import Phase, View
from engine.games.briefcases.won_once import place_won, without_prize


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
