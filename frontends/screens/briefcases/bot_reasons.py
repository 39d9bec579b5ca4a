"""Why a built-in bot answered an offer as it did."""

from engine.amounts.formatting import format_estimate
from engine.core.header import Occupant
from engine.games.briefcases.view import View
from engine.words.text import format_percent
from engine.words.translation import _
from sims.bots.built_in import taste_named
from sims.taste import Taste
from sims.verdict.situation import Situation
from sims.verdict.worth import worth_of


def reason_for(spec: str, taste: Taste, view: View, banker: Occupant | None, dealt: bool) -> str:
    name, _colon, setting = (part.strip() for part in spec.lower().partition(":"))
    edition = view.edition
    match name:
        case "optimal":
            situation = Situation.being_asked(view, banker)
            value = worth_of(situation, taste_named(spec, taste)).play_on
            worth = format_estimate(value, edition.currency)
            why = _("To me, playing on is worth {worth}.", worth=worth)
        case "myopic":
            why = _("I look only as far as the next offer.")
        case "share":
            share, goal = format_percent(view.offer / (view.mean or 1)), setting.removesuffix("%")
            why = _(
                "That is {share} of the average, and I deal at {goal}%.", share=share, goal=goal
            )
        case "target":
            why = _("I deal at {amount}.", amount=setting)
        case "round" | "first":
            why = _("I always deal in round {round}.", round=setting or 1)
        case "random":
            why = _("The coin came up heads.") if dealt else _("The coin came up tails.")
        case "never":
            why = _("I never deal.")
        case _other:
            return ""
    answer = _("Deal.") if dealt else _("No deal.")
    return _("Bot: “{answer} {reason}”", answer=answer, reason=why)
