"""Entering the answer of somebody who has no phone. The room is not shown what it is."""

from functools import partial

from engine.errors import BadRequest
from engine.quiz.formulas import readable
from engine.quiz.kinds.base import LONGEST_TYPED_ANSWER
from engine.quiz.question import LETTERS
from engine.show.commands import Answer
from engine.show.people import person_called
from engine.show.state import Person
from engine.words.text import joined
from engine.words.translation import _
from frontends.screens.presenting.game_folders import presenter_class
from frontends.screens.toolkit.menu import Menu, numbered
from frontends.screens.toolkit.screen import Button, Navigator, Screen
from frontends.screens.toolkit.text_page import TextPage
from frontends.show.commands.row import Reply
from frontends.show.host import Host


def answer_for(host: Host, text: str) -> Reply:
    """Enters an answer such as "Sam = B".

    It may have an equals sign of its own, as "Sam = x = 4" has.
    """
    name, equals, answer = (part.strip() for part in text.partition("="))
    if not equals:
        raise BadRequest(_('Type "for NAME = ANSWER".'))
    person = person_called(host.show, name)
    host.play_as_player(Answer(person.number, answer))
    return Reply(_("The answer of {name} has been entered.", name=person.name))


def is_asked(host: Host, person: Person) -> bool:
    is_picking = host.room.is_picking and host.show.person == person.number
    return is_picking or person.number in host.room.asked


def awaited_without_phone(host: Host) -> list[Person]:
    people = (host.show.people[number] for number in host.show.present)
    unanswered = (person for person in people if person.number not in host.show.answers)
    return [person for person in unanswered if person.has_no_phone and is_asked(host, person)]


def ask_for_awaited_answer(host: Host, navigator: Navigator) -> Screen:
    people = awaited_without_phone(host)
    if len(people) == 1:
        return answer_page(host, navigator, people[0])
    items = numbered(
        (one.name, one.team, partial(navigator.open, answer_page(host, navigator, one)))
        for one in people
    )
    return Menu(navigator, _("Whose answer?"), lambda: items)


def answer_page(host: Host, navigator: Navigator, person: Person) -> Screen:
    """The page for one person's answer.

    One key gives a choice and closes it before anybody sees.
    """
    prompt_id, question = host.prompt_id, host.room.question

    def enter(answer: str) -> None:
        host.play_as_player(Answer(person.number, answer), prompt_id)
        navigator.home()

    title = _("The answer of {name}", name=person.name)
    about = readable(question.text) if question else ""
    if question is None or question.control == "choices":
        items = [button._replace(run=partial(enter, button.id)) for button in _choices(host)]
        return Menu(navigator, title, lambda: items, about=about)
    choices = (
        f"{one}) {readable(text)}" for one, text in zip(LETTERS, question.choices, strict=False)
    )
    page = TextPage(navigator, title, joined(about, *choices), enter, longest=LONGEST_TYPED_ANSWER)
    page.box.is_hidden = True
    return page


def _choices(host: Host) -> list[Button]:
    """A button for each possible answer, whose id is the answer. The caller gives it its action."""
    room, game = host.room, host.show.plugin
    if room.question:
        choices = zip(LETTERS, map(readable, room.question.choices), strict=False)
        return [Button(letter, text, tuple, letter.lower()) for letter, text in choices]
    if room.prizes_left:
        return [Button(str(number), name, tuple) for number, name in room.prizes_left]
    moves = presenter_class(game)(game, room.header).moves(room.game)
    return [Button(move.id, move.label, tuple, move.key) for move in moves]
