"""Free talk without a model: a whole reply, of a reaction and a question. Everything here blocks."""

from dataclasses import replace

from scenarios.schema import Scene
from scenarios.terms import Text
from scenarios.topics import JUMPS_ABOUT, Sort, asked_anywhere
from tutor.engines.offline import partner
from tutor.engines.offline.agenda import FEW_WORDS, SHORT_ANSWER, Agenda, Choice, anywhere
from tutor.engines.offline.listener import Listener, offers_a_choice, takes_yes_or_no, wants_to_go_on
from tutor.engines.offline.partner import say
from tutor.lesson.actions import Suggest, Wanted
from tutor.lesson.policy.cue import joined
from tutor.lesson.state import Lesson
from tutor.lesson.talk import Response, name_of
from tutor.text.words import words
from tutor.understanding import small_talk, wording
from tutor.understanding.exchanges import Heard, heard_in
from tutor.understanding.small_talk import Reading
from tutor.understanding.tellings import name_for, telling_in
from tutor.understanding.topics import topic_about, topic_in


def agenda_for(scene: Scene, lesson: Lesson, reading: Reading) -> Agenda:
    """A scene's own role takes up only troubles and joys. So does the partner, while it is hearing a trouble out."""
    reading = replace(reading, question=partner.real_question(reading))
    was_asked_how = lesson.last_line is None or partner.asks_how_it_is(lesson.task(scene))
    heard = heard_in(reading, topic=lesson.step, was_asked_how=was_asked_how)
    if reading.question and partner.asks_if_it_knows(reading.question):
        heard = replace(heard, asked=None)  # the thing that it names would decide the match
    if heard.is_trouble and lesson.talk.asked[-1:] == (name_of(asked_anywhere()["unknown"]),):
        heard = replace(heard, told=None)  # they are explaining something, such as a sad film
    agenda = Agenda(scene, lesson, reading, heard if scene.is_free else Heard(told=heard.told))
    if heard.told and heard.told.sort is Sort.LIFE and (agenda.is_in_trouble or not scene.is_free):
        return Agenda(scene, lesson, reading, replace(agenda.heard, told=None))
    return agenda


def respond(agenda: Agenda) -> Response:
    reading, is_free = agenda.reading, agenda.scene.is_free
    if reading.is_goodbye:
        return Response(is_goodbye=True)
    if is_free and (subject := _subject_chosen(agenda)) is not None:
        return _take_up(agenda, subject)
    if words(reading.text)[-2:] == ["knock", "knock"]:
        return _response(agenda, None, anywhere("knock", agenda.stage))
    if reading.offers_to_tell and not agenda.heard.remark:
        return _response(agenda, None, anywhere("listening", agenda.stage))
    if reading.wants_a_joke and is_free:
        return _after_a_joke(agenda)
    if agenda.last and agenda.heard.remark and agenda.heard.remark.waits and not agenda.heard.told:
        return Response(reaction=partner.reaction(agenda), question=agenda.lesson.task(agenda.scene))
    choice = Listener(agenda).next_question()
    reaction = say("riddled", agenda.lesson) if reading.is_a_riddle else partner.reaction(agenda)
    needs_no_nod = not agenda.last or (choice and choice.question == asked_anywhere()["listening"])
    return _response(agenda, reaction or (None if needs_no_nod else partner.nod(agenda)), choice)


def suggest(scene: Scene, lesson: Lesson, suggestion: Suggest) -> Response:
    """What comes with a wish to talk, such as a trouble or a subject of their own, is the first thing said."""
    if suggestion.wanted is not Wanted.TOPIC:
        agenda = Agenda(scene, lesson, small_talk.read(""), Heard(), wants_easy=suggestion.wanted is Wanted.EASIER)
        return _response(agenda, say(suggestion.wanted, lesson), Listener(agenda).next_question())
    reading, subject = small_talk.read(suggestion.subject), small_talk.subject_of(suggestion.subject)
    agenda = agenda_for(scene, lesson, replace(reading, question=None, is_goodbye=False))
    if reading.wants_a_joke:
        return _after_a_joke(agenda)
    if reading.subject is None and agenda.heard.told and (not subject or telling_in(reading).text):
        return respond(Agenda(scene, lesson, agenda.reading, Heard(told=agenda.heard.told)))
    return _take_up(
        agenda if reading.subject is not None else Agenda(scene, lesson, small_talk.read(""), Heard()), subject
    )


def pass_over(scene: Scene, lesson: Lesson, reaction: str) -> Response:
    """For a message that says nothing: the same question once more, and after that another."""
    if lesson.last_line is None or offers_a_choice(name_of(lesson.task(scene))):
        return suggest(scene, lesson, Suggest())
    if lesson.talk.stuck:
        return suggest(scene, lesson, Suggest(wanted=Wanted.EASIER))
    return Response(reaction=say(reaction, lesson), question=lesson.task(scene))


def _subject_chosen(agenda: Agenda) -> str | None:
    """One that they ask for, or name in a few words when it is theirs to choose. Empty for any other."""
    reading, heard = agenda.reading, agenda.heard
    if heard.remark and heard.remark.name == JUMPS_ABOUT and not reading.subject:
        return None
    if reading.subject is not None or not offers_a_choice(agenda.last):
        return reading.subject
    if reading.question or heard.told or heard.remark or wants_to_go_on(reading.told) or agenda.length > FEW_WORDS + 1:
        return None
    return "" if wording.is_negative(reading.told) else small_talk.subject_of(reading.told)


def _take_up(agenda: Agenda, subject: str) -> Response:
    """What they go on to tell comes first. A subject that is narrower than a topic is theirs to begin."""
    scene, lesson, told = agenda.scene, agenda.lesson, agenda.heard.told
    lead = say("agreed", lesson) if agenda.last else None
    afterwards = [each for each in agenda.reading.affirmed if each in " ".join(agenda.reading.sentences)]
    named = (each for each in topic_in(scene, afterwards) if each != agenda.stage)
    stage = topic_about(scene, subject) if subject else next(named, None)
    leaves_it = told and told.topic == agenda.stage.id and not subject
    if told and told.topic and not leaves_it and (asked := agenda.of(told, scene.stage(told.topic))):
        return _response(agenda, joined(lead, told.replies[0]), asked)
    if not subject:
        has_one_in_mind = agenda.last and agenda.length > SHORT_ANSWER + FEW_WORDS
        otherwise = anywhere("choice", agenda.stage) if has_one_in_mind else agenda.new_topic()
        return _response(agenda, lead, (stage and agenda.first_in(stage)) or otherwise)
    name = name_for(subject)
    invitation = Choice(asked_anywhere()["subject"], stage or agenda.stage, name or "it")
    if stage is None:
        return _response(agenda, lead, invitation).but(lacks_topic=not (agenda.last or name))
    first = agenda.within if agenda.last and takes_yes_or_no(stage) else agenda.first_in  # their choice was the yes
    asked = None if name.startswith("your ") else agenda.prompted_in(stage, [subject]) or first(stage)
    return _response(agenda, lead, asked or invitation)


def _after_a_joke(agenda: Agenda) -> Response:
    """The question that was put aside for it still stands."""
    lesson = agenda.lesson
    if not agenda.last:
        return _response(agenda, say("joke", lesson), agenda.new_topic())
    return Response(reaction=joined(say("joke", lesson), say("amused", lesson)), question=lesson.task(agenda.scene))


def _response(agenda: Agenda, reaction: Text | None, choice: Choice | None) -> Response:
    if not agenda.last:
        reaction = joined(say("hello", agenda.lesson), reaction)
    if choice is None:
        return Response(reaction=reaction, denied=agenda.denied_now)
    return Response(
        reaction=joined(reaction, choice.lead),
        question=choice.as_asked,
        name=name_of(choice.question),
        topic=choice.stage.id,
        denied=agenda.denied_now,
    )
