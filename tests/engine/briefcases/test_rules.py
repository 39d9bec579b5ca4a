"""Given these events, when this command, then exactly these events."""

from functools import reduce

import attrs
import pytest

from engine.core.game import Drawn, GameEnded
from engine.errors import IllegalMove
from engine.games.briefcases import commands as do
from engine.games.briefcases import events as ev
from engine.games.briefcases.bankers.fair import FairBanker
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.plugin import GAME

SMALL = Edition("Small", "$", (1, 20, 20, 400, 5000), (2, 1), FairBanker())
#                           case 1  2  3  4  5
FILLED = [ev.CasesFilled(layout=(3, 0, 2, 4, 1))]
CHOSEN = [*FILLED, ev.CaseChosen(1)]
CALLING = [*CHOSEN, ev.CaseOpened(2, 1, 0), ev.CaseOpened(3, 20, 2)]
OFFERED = [*CALLING, ev.OfferMade(1, 900)]
DEALT = [*OFFERED, ev.DealAccepted(900)]
LAST_OFFER = [*OFFERED, ev.OfferRefused(900), ev.CaseOpened(5, 20, 1), ev.OfferMade(2, 2500)]
SWAPPING = [*LAST_OFFER, ev.OfferRefused(2500), ev.SwapOffered()]
FOR_FUN = [*DEALT, ev.CaseRevealed(5, 20, 1)]
FUN_OVER = [*FOR_FUN, ev.HypotheticalOffer(2, 2500)]
OWN, OTHER = ev.CaseRevealed(1, 400, 3), ev.CaseRevealed(4, 5000, 4)


def decide(given, command, edition=SMALL):
    return list(GAME.decide(reduce(GAME.evolve, given, GAME.start(edition)), command))


@pytest.mark.parametrize(
    ("given", "when", "then"),
    [
        ([], Drawn((3, 0, 2, 4, 1)), FILLED),
        (FILLED, do.ChooseCase(4), [ev.CaseChosen(4)]),
        (CHOSEN, do.OpenCase(3), [ev.CaseOpened(3, 20, 2)]),
        (CHOSEN, do.OpenCase(5), [ev.CaseOpened(5, 20, 1)]),
        (CALLING, do.MakeOffer(4), [ev.OfferMade(1, 4)]),
        (OFFERED, do.Deal(), [ev.DealAccepted(900)]),
        (OFFERED, do.NoDeal(), [ev.OfferRefused(900)]),
        (LAST_OFFER, do.NoDeal(), [ev.OfferRefused(2500), ev.SwapOffered()]),
        (SWAPPING, do.Keep(), [ev.CaseKept(1), OTHER, OWN, GameEnded(400)]),
        (SWAPPING, do.Swap(), [ev.CaseSwapped(4), OWN, OTHER, GameEnded(5000)]),
        (DEALT, do.RevealAll(), [ev.RevealBegun(), OTHER, FOR_FUN[-1], OWN, GameEnded(900)]),
        (DEALT, do.OpenCase(5), [ev.CaseRevealed(5, 20, 1)]),
        (FOR_FUN, do.MakeOffer(2500), [ev.HypotheticalOffer(2, 2500)]),
        (FUN_OVER, do.RevealAll(), [ev.RevealBegun(), OTHER, OWN, GameEnded(900)]),
    ],
)
def test_a_legal_command(given, when, then):
    assert decide(given, when) == then


def test_without_a_swap_the_last_refusal_ends_the_game():
    then = decide(LAST_OFFER, do.NoDeal(), attrs.evolve(SMALL, swap=False))
    assert then == [ev.OfferRefused(2500), OTHER, OWN, GameEnded(400)]


def test_what_a_recording_never_placed_is_not_revealed():
    given = [ev.CasesFilled((None, 0, 2, None, None)), *DEALT[1:]]
    assert decide(given, do.RevealAll()) == [ev.RevealBegun(), GameEnded(900)]


@pytest.mark.parametrize(
    ("given", "when", "reason"),
    [
        (FILLED, do.ChooseCase(0), "no case 0"),
        (FILLED, do.ChooseCase(True), "no case True"),
        (FILLED, do.OpenCase(1), "Choose your own case first"),
        (CHOSEN, do.OpenCase(6), "no case 6: they run from 1 to 5"),
        (CHOSEN, do.OpenCase(1), "your own"),
        (CALLING[:-1], do.OpenCase(2), "already open"),
        (CHOSEN, do.MakeOffer(5), "open a case"),
        (CHOSEN, do.Deal(), "open a case"),
        (CHOSEN, do.RevealAll(), "only after a deal"),
        (CALLING, do.OpenCase(4), "yet to make an offer"),
        (CALLING, do.MakeOffer(-1), "whole cents"),
        (CALLING, do.MakeOffer(1.5), "whole cents"),
        (OFFERED, do.OpenCase(4), "deal or no deal"),
        (LAST_OFFER, do.Swap(), "deal or no deal"),
        (SWAPPING, do.Deal(), "swap or keep"),
        (FUN_OVER, do.OpenCase(4), "no more rounds"),
        (FUN_OVER, do.Deal(), "open a case"),
        ([*SWAPPING, ev.CaseKept(1), OTHER, OWN, GameEnded(400)], do.Swap(), "over"),
    ],
)
def test_an_illegal_command_is_refused_with_its_reason(given, when, reason):
    with pytest.raises(IllegalMove, match=reason):
        decide(given, when)


def test_the_players_own_case_counts_in_the_mean():
    view = GAME.view(reduce(GAME.evolve, OFFERED, GAME.start(SMALL)))
    assert (view.prizes, view.mean, view.round, view.offer) == ((20, 400, 5000), 5420 / 3, 1, 900)
