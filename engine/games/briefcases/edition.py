"""An edition: the data that makes one version of the game."""

from functools import cached_property
from itertools import accumulate

from attrs import evolve, frozen

from engine.amounts.cents import MAX_AMOUNT
from engine.amounts.formatting import format_amount
from engine.amounts.parsing import parse_amount
from engine.core.dealer import SHUFFLES
from engine.core.game import Rules
from engine.core.spelling import find_spelling
from engine.errors import BadRequest, BadRules
from engine.games.briefcases.bankers.formula import Board
from engine.games.briefcases.bankers.kinds import FORMULAS, Banker
from engine.games.briefcases.bankers.lifelike import LifelikeBanker
from engine.words.language import decimal_mark
from engine.words.text import listed, quoted
from engine.words.translation import N_, _

FEWEST_CASES, MOST_CASES = 3, 50
APPLAUSE = N_("A round of applause")
"""The prize that replaces one that has been won, if no other prize can."""


@frozen
class Edition:
    name: str
    currency: str
    prizes: tuple[int, ...]
    """The board, ascending, in cents."""
    rounds: tuple[int, ...]
    """How many cases are opened before each offer."""
    banker: Banker
    swap: bool = True
    shuffle: str = "fair"
    labels: tuple[str | None, ...] = ()
    """For prizes that are things, a name for each place on the board."""
    show_values: bool = False
    """Whether a labelled prize is shown with its value."""
    lifelike: LifelikeBanker | None = None
    """A fitted banker that can take the place of `banker`."""
    counter: bool = False
    twists: bool = False
    """Whether a formula banker offers swaps, gifts and gambles."""
    ranked: bool = False
    """Whether the prizes are only names, worth 1, 2, 3 and so on. An offer is then one of them."""
    once: tuple[int, ...] = ()
    """The places of the prizes that can be won only once in a show."""
    language: str | None = None

    def __attrs_post_init__(self) -> None:
        check_case_count(len(self.prizes))
        self._check_board()
        self._check_rounds()
        for banker in filter(None, (self.banker, self.lifelike)):
            banker.check(self.board)

    @property
    def board(self) -> Board:
        return Board(self.prizes, self.rounds, self.currency)

    @property
    def cases(self) -> int:
        return len(self.prizes)

    @property
    def mean(self) -> float:
        return sum(self.prizes) / self.cases

    @cached_property
    def left_at_offer(self) -> tuple[int, ...]:
        """How many prizes are in play at each offer."""
        return tuple(self.cases - opened for opened in accumulate(self.rounds))

    @property
    def values_are_public(self) -> bool:
        return self.show_values or not self.labels

    def money(self, cents: float) -> str:
        if self.ranked:
            return self.label(min(max(round(cents / 100), 1), self.cases) - 1) or ""
        return format_amount(cents, self.currency)

    def parse_offer(self, text: str) -> int:
        """Reads a host's own offer, which must be a multiple of the step as a formula's is."""
        if self.ranked:
            places = {str(place): place for place in range(1, self.cases + 1)}
            names = {name or "": place for place, name in enumerate(self.labels, 1)}
            if place := places.get(text.strip()) or find_spelling(names, text):
                return 100 * place
            raise BadRequest(
                _("Type a prize's name, or its place from 1 to {last}.", last=self.cases)
            )
        cents = parse_amount(text, self.currency, decimal_mark())
        if cents % (step := self.banker.step):
            raise BadRequest(_("Offers here are multiples of {step}.", step=self.money(step)))
        return cents

    def label(self, prize: int) -> str | None:
        label = self.labels[prize] if self.labels else None
        return _(APPLAUSE) if label == APPLAUSE else label

    def prize_name(self, prize: int) -> str:
        label, amount = self.label(prize), self.money(self.prizes[prize])
        if label is None:
            return amount
        return f"{label} ({amount})" if self.show_values else label

    def bankers(self) -> dict[str, Banker]:
        """The formulas that can be used on this board, by kind, with the likeliest choice first."""
        others = (formula.in_place_of(self.banker, self.board) for formula in FORMULAS.values())
        bankers: dict[str, Banker] = {}
        for banker in filter(None, (self.lifelike, self.banker, *others)):
            bankers.setdefault(banker.kind, banker)
        return bankers

    def with_banker(self, kind: str) -> "Edition":
        if kind == self.banker.kind:
            return self
        if (banker := self.bankers().get(kind)) is None:
            message = _(
                "The banker {kind} was not made for the board of {edition}. Choose {kinds}.",
                kind=quoted(kind),
                edition=self.name,
                kinds=listed(self.bankers(), "or"),
            )
            raise BadRequest(message)
        spare = None if banker is self.lifelike else self.lifelike
        return evolve(self, banker=banker, lifelike=spare)

    def _check_board(self) -> None:
        in_range = min(self.prizes) >= 0 and max(self.prizes) <= MAX_AMOUNT
        if not in_range or list(self.prizes) != sorted(self.prizes):
            raise BadRules("prizes", f"expected ascending amounts from 0 to {MAX_AMOUNT} cents")
        if len(self.labels) not in (0, self.cases):
            raise BadRules("labels", "expected none, or one for each prize")
        is_ranking = self.labels and self.prizes == tuple(range(100, 100 * self.cases + 1, 100))
        if self.ranked and not (is_ranking and self.banker.step == 100 and not self.counter):
            raise BadRules(
                "prizes", _("a list of names takes no counter-offer, and no other step than 1")
            )
        if not set(self.once) <= set(range(self.cases)):
            raise BadRules("once", "expected places on the board")
        if self.shuffle not in SHUFFLES:
            raise BadRules("shuffle", f"expected {listed(SHUFFLES, 'or')}")

    def _check_rounds(self) -> None:
        if min(self.rounds, default=0) < 1 or sum(self.rounds) != self.cases - 2:
            raise BadRules(
                "rounds",
                _(
                    "expected positive numbers that add up to {needed}, so that 2 of the {cases} "
                    "cases stay closed, but they add up to {found}",
                    needed=self.cases - 2,
                    cases=self.cases,
                    found=sum(self.rounds),
                ),
            )


def check_case_count(count: int) -> None:
    if not FEWEST_CASES <= count <= MOST_CASES:
        raise BadRules(
            "prizes",
            _(
                "expected {fewest} to {most} prizes, found {found}",
                fewest=FEWEST_CASES,
                most=MOST_CASES,
                found=count,
            ),
        )


def sensible_rounds(cases: int) -> tuple[int, ...]:
    """The default rounds for a board. Each opens about a quarter of what is left, as on TV."""
    rounds = []
    while cases > 2:
        rounds.append(max(1, (cases + 1) // 4))
        cases -= rounds[-1]
    return tuple(rounds)


def edition_of(rules: Rules) -> Edition:
    if not isinstance(rules, Edition):
        raise BadRequest(
            _("{game} is not an edition of Deal or No Deal, so it has no offers.", game=rules.name)
        )
    return rules
