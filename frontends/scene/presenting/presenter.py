"""The games that have screens of their own. Each is imported only when it is played."""

from engine.core.game import AnyGame
from frontends.scene.presenting.presentation import Staging


def staging_for(game: AnyGame) -> Staging:
    if game.name == "briefcases":
        from frontends.scene.briefcases.presenter import BriefcaseStaging

        return BriefcaseStaging()
    if game.name == "cards":
        from frontends.scene.cards.presenter import CardStaging

        return CardStaging()
    return Staging()
