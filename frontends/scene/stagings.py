"""The games that have screens of their own. Each is imported only when it is played."""

from engine.game import AnyGame
from frontends.scene.moment import Staging


def staging_for(game: AnyGame) -> Staging:
    if game.name == "briefcases":
        from frontends.scene.briefcases import BriefcaseStaging

        return BriefcaseStaging()
    if game.name == "cards":
        from frontends.scene.cards import CardStaging

        return CardStaging()
    return Staging()
