"""The games that have screens of their own."""

from engine.game import AnyGame
from frontends.scene.briefcases import BriefcaseStaging
from frontends.scene.moment import Staging

_STAGINGS: dict[str, type[Staging]] = {"briefcases": BriefcaseStaging}


def staging_for(game: AnyGame) -> Staging:
    return _STAGINGS.get(game.name, Staging)()
