"""A show's state after an event."""

from attrs import evolve as changed

from engine.core.game import Event
from engine.show import events as ev
from engine.show.phones.events import CrowdEvent
from engine.show.phones.evolve import evolve_crowd, ready_for_next_move
from engine.show.state import HostedGame, Showing, ShowState


def evolve(show: ShowState, event: Event) -> ShowState:
    match event:
        case ev.GameBegun(header):
            game = HostedGame(header, show.plugin.start(header.rules))
            return _back_to_the_game(changed(show, games=(*show.games, game), shows_answer=False))
        case CrowdEvent():
            return evolve_crowd(show, event)
        case ev.AnswerMarked():
            return _with_game(show, changed(show.game, marks=(*show.game.marks, event)))
        case ev.QuestionSkipped():
            skipped = show.questions_skipped + 1
            return changed(show, questions_skipped=skipped, crowd=changed(show.crowd, answers={}))
        case ev.AnswerShown():
            return changed(show, shows_answer=True, showing=Showing.GAME)
        case ev.AnswerPutAway():
            return changed(show, shows_answer=False, crowd=changed(show.crowd, is_waiting=False))
        case ev.FinaleShown():
            return changed(show, showing=Showing.FINALE)
        case ev.FingerprintShown():
            return changed(show, shows_fingerprint=True)
        case ev.FingerprintHidden():
            return changed(show, shows_fingerprint=False)
        case ev.MeanShown():
            return changed(show, showing=Showing.MEAN)
        case ev.MeanHidden():
            return changed(show, showing=Showing.GAME)
        case ev.ScoresShown():
            return changed(show, showing=Showing.SCORES)
        case ev.PlayingOn():
            return changed(show, is_playing_on=True)
    state = show.plugin.evolve(show.game.state, event)
    show = changed(show, crowd=ready_for_next_move(show.crowd))
    return _back_to_the_game(_with_game(show, changed(show.game, state=state)))


def _with_game(show: ShowState, game: HostedGame) -> ShowState:
    return changed(show, games=(*show.games[:-1], game))


def _back_to_the_game(show: ShowState) -> ShowState:
    return changed(show, showing=Showing.GAME, is_playing_on=False)
