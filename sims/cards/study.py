"""A whole study of card games, for the command, the menu and the library."""

from collections.abc import Sequence

from attrs import asdict, evolve, frozen

from sims.cards.bankroll import BankrollOdds, check_bankroll, simulate_bankrolls
from sims.cards.paytable import Games, PaytableOdds, paytable_odds
from sims.cards.simulate import CardResult, CardStudy, simulate
from sims.parallel.runner import Running

USUAL_HANDS = 100


@frozen
class DetailResult(PaytableOdds, CardResult):
    pass


@frozen
class BankrollResult(BankrollOdds, CardResult):
    pass


@frozen
class DetailAndBankrollResult(BankrollOdds, PaytableOdds, CardResult):
    pass


def study_cards(
    games: Games,
    plays: int,
    seed: int,
    running: Running,
    *,
    detail: bool = False,
    bankrolls: Sequence[int] = (),
    hands: int | None = None,
) -> CardStudy:
    """Runs a study. `bankrolls` is empty, or has an amount for each game."""
    hands = hands or USUAL_HANDS
    for (_name, rules), cents in zip(games, bankrolls, strict=False):
        check_bankroll(rules, cents, hands)
    with running("Dealing") as runner:
        study = simulate(games, plays, seed, runner)
    if bankrolls and study.finished:
        with running("Playing purses") as runner:
            found = simulate_bankrolls(games, list(bankrolls), hands, plays, seed, runner)
        study = evolve(study, bankrolls=found if found.odds else None, finished=found.finished)
    if detail:
        study = evolve(study, paytables=tuple(paytable_odds(rules) for _name, rules in games))
    return study


def rows_of(study: CardStudy) -> list[CardResult]:
    """Each result, with the fields of its paytable and its bankroll if they were asked for."""
    rows: list[CardResult] = []
    for place, result in enumerate(study.results):
        fields = asdict(result, recurse=False)
        kind: type[CardResult] = CardResult
        if study.paytables:
            fields |= asdict(study.paytables[place], recurse=False)
            kind = DetailResult
        if study.bankrolls:
            fields |= asdict(study.bankrolls.odds[place], recurse=False)
            kind = DetailAndBankrollResult if study.paytables else BankrollResult
        rows.append(kind(**fields))
    return rows
