"""Free talk without a model: a whole reply, of a reaction and a question. Everything here blocks."""

from dataclasses import replace

from scenarios.schema import Scene
from scenarios.terms import Text
from scenarios.topics import asked_anywhere
from tutor.engines.offline import partner
from tutor.engines.offline.agenda import Agenda, Choice, anywhere
from tutor.engines.offline.listener import Listener, offers_a_choice, wants_to_go_on
from tutor.engines.offline.partner import FEW_WORDS, SHORT_ANSWER, say
from tutor.lesson.actions import Suggest, Wanted
from tutor.lesson.policy.cue import joined
from tutor.lesson.state import Lesson
from tutor.lesson.talk import Response, name_of
from tutor.text.words import words
from tutor.understanding import small_talk, wording
from tutor.understanding.moods import Mood
from tutor.understanding.small_talk import Reading
from tutor.understanding.tellings import Sort, name_for, telling_in
from tutor.understanding.topics import topic_about


def respond(scene: Scene, lesson: Lesson, reading: Reading) -> Response:
    if reading.is_goodbye:
        return Response(is_goodbye=True)
    reading = replace(reading, mood=partner.sure_mood(scene, lesson, reading), question=partner.real_question(reading))
    agenda = Agenda(scene, lesson, reading)
    if scene.is_free and (subject := _subject_chosen(agenda)) is not None:
        return _take_up(Agenda(scene, lesson, replace(reading, subject=subject)), subject)
    if words(reading.text)[-2:] == ["knock", "knock"]:
        return _response(agenda, None, anywhere("knock", agenda.stage))
    if reading.offers_to_tell:
        return _response(agenda, None, anywhere("listening", agenda.stage))
    if reading.wants_a_joke and scene.is_free:
        return _after_a_joke(agenda)
    listener = Listener(agenda)
    choice, reaction = listener.next_question(), partner.reaction(scene, lesson, reading)
    reacts_itself = choice and choice.question == asked_anywhere()["listening"]
    nod = None if reacts_itself else partner.nod(lesson, reading, news=listener.news)
    return _response(agenda, reaction or nod, choice)


def suggest(scene: Scene, lesson: Lesson, suggestion: Suggest) -> Response:
    if suggestion.wanted is not Wanted.TOPIC:
        agenda = Agenda(scene, lesson, small_talk.read(""), wants_easy=suggestion.wanted is Wanted.EASIER)
        return _response(agenda, say(suggestion.wanted, lesson), Listener(agenda).next_question())
    reading, subject = small_talk.read(suggestion.subject), small_talk.subject_of(suggestion.subject)
    if reading.wants_a_joke:
        return _after_a_joke(Agenda(scene, lesson, small_talk.read("")))
    if not subject and reading.mood and reading.mood.is_low:  # it is why they want to talk
        return respond(scene, lesson, replace(reading, subject=None, question=None))
    return _take_up(Agenda(scene, lesson, replace(small_talk.read(subject), subject=subject)), subject)


def pass_over(scene: Scene, lesson: Lesson, reaction: str) -> Response:
    """For a message that says nothing: the same question once more, and after that another."""
    if lesson.last_line is None or offers_a_choice(name_of(lesson.task(scene))):
        return suggest(scene, lesson, Suggest())
    if lesson.talk.stuck:
        return suggest(scene, lesson, Suggest(wanted=Wanted.EASIER))
    return Response(reaction=say(reaction, lesson), question=lesson.task(scene))


def _subject_chosen(agenda: Agenda) -> str | None:
    """One that they ask for, or name in a few words when it is theirs to choose. Empty for any other."""
    reading = agenda.reading
    if reading.mood is Mood.LET_DOWN and not reading.subject:  # as in "You keep changing the subject"
        return None
    if reading.subject is not None or not offers_a_choice(agenda.last) or reading.question or reading.mood:
        return reading.subject
    if (
        wants_to_go_on(reading.told)
        or agenda.length > FEW_WORDS + 1
        or telling_in(reading.told, "").sort is not Sort.OTHER
    ):
        return None
    return "" if wording.is_negative(reading.told) else small_talk.subject_of(reading.told)


def _take_up(agenda: Agenda, subject: str) -> Response:
    """A subject that is narrower than a topic is theirs to begin."""
    scene, lesson = agenda.scene, agenda.lesson
    lead = say("agreed" if agenda.last else "hello", lesson)
    if not subject:
        has_one_in_mind = agenda.last and agenda.length > SHORT_ANSWER + FEW_WORDS
        return _response(agenda, lead, anywhere("choice", agenda.stage) if has_one_in_mind else agenda.new_topic())
    stage, named = topic_about(scene, subject), Agenda(scene, lesson, small_talk.read(subject))
    invitation = Choice(asked_anywhere()["subject"], stage or agenda.stage, name_for(subject) or "it")
    if stage is None:
        return _response(agenda, lead, invitation).but(lacks_topic=not (agenda.last or name_for(subject)))
    is_their_own = name_for(subject).startswith("your ")
    asked = None if is_their_own else named.prompted_in(stage, named.reading.affirmed) or named.opener_of(stage)
    return _response(agenda, lead, asked or invitation)


def _after_a_joke(agenda: Agenda) -> Response:
    """The question that was put aside for it still stands."""
    lesson = agenda.lesson
    if not agenda.last:
        return _response(agenda, joined(say("hello", lesson), say("joke", lesson)), agenda.new_topic())
    return Response(reaction=joined(say("joke", lesson), say("amused", lesson)), question=lesson.task(agenda.scene))


def _response(agenda: Agenda, reaction: Text | None, choice: Choice | None) -> Response:
    if choice is None:
        return Response(reaction=reaction, denied=agenda.denied_now)
    return Response(
        reaction=joined(reaction, choice.lead),
        question=choice.as_asked,
        name=name_of(choice.question),
        topic=choice.stage.id,
        denied=agenda.denied_now,
    )
