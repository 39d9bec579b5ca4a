"""An edition: the data that makes one version of the game."""

from functools import cached_property
from itertools import accumulate

from attrs import evolve, frozen

from engine.amounts.formatting import MAX_AMOUNT, format_amount
from engine.amounts.parsing import parse_amount
from engine.core.dealer import SHUFFLES
from engine.core.game import Rules
from engine.errors import BadRequest, BadRules
from engine.games.briefcases.bankers import (
    CLASSIC_PRIZES,
    MAX_PERCENT,
    Banker,
    ClassicBanker,
    FairBanker,
    ShareBanker,
    SteadyBanker,
    rising_percentages,
)
from engine.games.briefcases.lifelike import SIGNS, LifelikeBanker
from engine.words.text import counted, listed, quoted

FEWEST_CASES, MOST_CASES = 3, 50


@frozen(slots=False)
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

    def __attrs_post_init__(self) -> None:
        check_case_count(len(self.prizes))
        self._check_board()
        self._check_rounds()
        for banker in filter(None, (self.banker, self.lifelike)):
            self._check_banker(banker)

    @property
    def cases(self) -> int:
        return len(self.prizes)

    @property
    def mean(self) -> float:
        return sum(self.prizes) / self.cases

    @property
    def step(self) -> int:
        """Offers are multiples of this many cents."""
        return 1 if isinstance(self.banker, ClassicBanker) else self.banker.step

    @cached_property
    def left_at_offer(self) -> tuple[int, ...]:
        """How many prizes are in play at each offer."""
        return tuple(self.cases - opened for opened in accumulate(self.rounds))

    @property
    def values_are_public(self) -> bool:
        return self.show_values or not self.labels

    @property
    def steady_banker(self) -> SteadyBanker:
        """The banker that best play is worked out against."""
        if isinstance(self.banker, LifelikeBanker):
            return ShareBanker(percent=self.banker.percent, step=self.banker.step)
        return self.banker

    def money(self, cents: float) -> str:
        return format_amount(cents, self.currency)

    def parse_offer(self, text: str) -> int:
        """A host's own offer, which keeps to the step as a formula's does."""
        cents = parse_amount(text, self.currency)
        if cents % self.step:
            raise BadRequest(f"Offers here are multiples of {self.money(self.step)}.")
        return cents

    def label(self, prize: int) -> str | None:
        return self.labels[prize] if self.labels else None

    def prize_name(self, prize: int) -> str:
        label, amount = self.label(prize), self.money(self.prizes[prize])
        if label is None:
            return amount
        return f"{label} ({amount})" if self.show_values else label

    def banker_kinds(self) -> tuple[str, ...]:
        """The bankers that can work this board, the likeliest choice first."""
        kinds = ["share", "fair", *(["classic"] if self._is_classic() else [])]
        return tuple(
            dict.fromkeys([*(["lifelike"] if self.lifelike else []), self.banker.kind, *kinds])
        )

    def with_banker(self, kind: str) -> "Edition":
        if kind == self.banker.kind:
            return self
        if kind not in self.banker_kinds():
            reason = (
                "The classic banker's constants belong to the classic board"
                if kind == "classic"
                else f"{self.name} has no {quoted(kind)} banker"
            )
            raise BadRequest(f"{reason}. Choose {listed(self.banker_kinds(), 'or')}.")
        if kind == "lifelike" and self.lifelike:
            return evolve(self, banker=self.lifelike, lifelike=None)
        percent = (
            self.banker.percent
            if isinstance(self.banker, LifelikeBanker)
            else rising_percentages(len(self.rounds))
        )
        bankers: dict[str, Banker] = {
            "classic": ClassicBanker(),
            "share": ShareBanker(percent=percent, step=self.step),
            "fair": FairBanker(step=self.step),
        }
        return evolve(self, banker=bankers[kind])

    def _is_classic(self) -> bool:
        return self.prizes == CLASSIC_PRIZES and set(self.rounds) == {1}

    def _check_board(self) -> None:
        in_range = min(self.prizes) >= 0 and max(self.prizes) <= MAX_AMOUNT
        if not in_range or list(self.prizes) != sorted(self.prizes):
            raise BadRules("prizes", f"expected ascending amounts from 0 to {MAX_AMOUNT} cents")
        if len(self.labels) not in (0, self.cases):
            raise BadRules("labels", "expected none, or one for each prize")
        if self.shuffle not in SHUFFLES:
            raise BadRules("shuffle", f"expected {listed(SHUFFLES, 'or')}")

    def _check_rounds(self) -> None:
        if min(self.rounds, default=0) < 1 or sum(self.rounds) != self.cases - 2:
            raise BadRules(
                "rounds",
                f"expected positive numbers that add up to {self.cases - 2}, so that 2 of the "
                f"{self.cases} cases stay closed, but they add up to {sum(self.rounds)}",
            )

    def _check_banker(self, banker: Banker) -> None:
        if isinstance(banker, ClassicBanker):
            if not self._is_classic():
                raise BadRules(
                    "banker.kind",
                    'expected "share" or "fair": "classic" needs the classic prizes and rounds',
                )
            return
        if not 1 <= banker.step <= max(1, self.prizes[-1]):
            raise BadRules("banker.step", "expected an amount from 0.01 to the top prize")
        if isinstance(banker, ShareBanker | LifelikeBanker):
            self._check_percent(banker.percent)
        if isinstance(banker, LifelikeBanker):
            sizes = dict.fromkeys(("base", "noise"), len(self.rounds)) | dict.fromkeys(
                ("early", "late"), len(SIGNS)
            )
            for key, size in sizes.items():
                numbers = getattr(banker, key)
                if len(numbers) != size or not all(abs(number) <= 100 for number in numbers):
                    raise BadRules(f"banker.{key}", f"expected {size} numbers from -100 to 100")

    def _check_percent(self, percent: tuple[float, ...]) -> None:
        if len(percent) != len(self.rounds):
            raise BadRules(
                "banker.percent",
                f"expected {counted(len(self.rounds), 'number')}, one for each of the rounds "
                f"{list(self.rounds)}, found {len(percent)}",
            )
        for place, share in enumerate(percent, 1):
            if not 0 < share <= MAX_PERCENT or round(share, 2) != share:
                raise BadRules(
                    f"banker.percent[{place}]",
                    f"expected a percentage above 0 and up to {MAX_PERCENT}, with at most two "
                    f"decimals, found {share:g}",
                )


def check_case_count(count: int) -> None:
    if not FEWEST_CASES <= count <= MOST_CASES:
        raise BadRules("prizes", f"expected {FEWEST_CASES} to {MOST_CASES} prizes, found {count}")


def sensible_rounds(cases: int) -> tuple[int, ...]:
    """Open about a quarter of what is left each round, which for 26 cases is as on TV."""
    rounds = []
    while cases > 2:
        rounds.append(max(1, (cases + 1) // 4))
        cases -= rounds[-1]
    return tuple(rounds)


def edition_of(rules: Rules) -> Edition:
    if not isinstance(rules, Edition):
        raise BadRequest(f"{rules.name} is not an edition of Deal or No Deal, so it has no offers.")
    return rules
