"""Every formula that an edition can name."""

from typing import TypeAlias, get_args

import attrs

from engine.games.briefcases.bankers.classic import ClassicBanker
from engine.games.briefcases.bankers.fair import FairBanker
from engine.games.briefcases.bankers.lifelike import LifelikeBanker
from engine.games.briefcases.bankers.share import ShareBanker

Banker: TypeAlias = ShareBanker | FairBanker | ClassicBanker | LifelikeBanker

FORMULAS: dict[str, type[Banker]] = {
    attrs.fields(formula).kind.default: formula for formula in get_args(Banker)
}
