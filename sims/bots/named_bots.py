"""Finding a bot from its SPEC, in a form that can be sent to a worker."""

from typing import Any

from attrs import frozen

from engine.core.game import AnyGame
from engine.core.header import Occupant, Setup
from engine.errors import BadRequest
from engine.games.briefcases.edition import Edition
from engine.plugins.keywords import Keywords, as_class_if_partial, split_keywords, with_keywords
from engine.plugins.loading import Script, entry_called, load_entry
from engine.store.scripts import read_script
from engine.words.text import quoted
from sims.bots.built_in import NAMES, SPECS, built_in_rule
from sims.taste import Taste


@frozen
class NamedBot:
    name: str
    code: Any
    """A function, a class, a `Script`, or the SPEC of a built-in or an installed bot."""
    keywords: Keywords = ()

    @classmethod
    def called(cls, spec: str) -> "NamedBot":
        bare, keywords = split_keywords(spec)
        return cls(spec, read_script(bare, "bot") or bare, keywords)

    @property
    def built_in(self) -> str | None:
        """Which built-in bot it is, if it is one."""
        name = self.code.lower().partition(":")[0].strip() if isinstance(self.code, str) else None
        return name if name in NAMES else None

    def load(self, setup: Setup, taste: Taste) -> Any:
        if self.built_in and self.keywords:
            raise BadRequest(
                f"The bot {self.built_in} takes no keywords. A setting follows a colon."
            )
        return with_keywords(
            as_class_if_partial(self._load(setup, taste)), self.keywords, self.name
        )

    def _load(self, setup: Setup, taste: Taste) -> Any:
        if self.built_in:
            return _built_in(self.code, setup, taste)
        if isinstance(self.code, str):
            return load_entry(entry_called(self.code, "bot", [*SPECS, "FILE.py:NAME"]))
        return self.code.load() if isinstance(self.code, Script) else self.code


def _built_in(spec: str, setup: Setup, taste: Taste) -> Any:
    if isinstance(setup.rules, Edition):
        outside = Occupant("bot", setup.banker.name) if setup.banker else None
        rule: Any = built_in_rule(spec, setup.rules, taste, outside)
        rule.on_arrays = True
        return rule
    if spec.strip().lower() != "random":
        raise BadRequest(f'The bot {quoted(spec)} plays only Deal or No Deal. Try "random".')
    game: AnyGame = setup.game
    return lambda view, rng: rng.choice(game.legal_moves(view))
