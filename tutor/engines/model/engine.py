"""The model judges what was said and words the reply. It decides nothing."""

import asyncio
from dataclasses import replace

from langchain_core.messages import BaseMessage

from scenarios.schema import Event, Stage, StageKind, Task
from scenarios.terms import Text
from tutor.engines.model import examiner, guard, partner
from tutor.engines.model.client import Call, ModelClient, UnusableError, parse_json
from tutor.engines.model.replies import Addressee, Alarm, Answer, Proofreading, Review, Simplified, Sorting, Verdict
from tutor.engines.model.templates import prompt, with_memories
from tutor.engines.protocol import Situation, Tally
from tutor.lesson.actions import Say, Suggest
from tutor.lesson.assessment import Assessment, Draft, Intent
from tutor.lesson.messages import Critique, Explanation
from tutor.lesson.monologue import Monologue
from tutor.lesson.opinion import Opinion
from tutor.lesson.policy.cue import Cue
from tutor.lesson.policy.decide import PLEAS
from tutor.lesson.policy.route import detours_ahead, events_to_set_off, progress
from tutor.lesson.policy.ways import name_of, ways_from
from tutor.lesson.requests import Repertoire, Screen
from tutor.lesson.state import Phrasing, task_for
from tutor.lesson.summary import own_answers
from tutor.lesson.talk import Response
from tutor.text.words import is_mostly_chinese

_ASSESS = Call("assess", temperature=0.2, max_tokens=1200)
_PLAY = Call("assess", temperature=0.4, max_tokens=1500)
_UNDERSTAND = Call("understand", temperature=0.2, max_tokens=200)
_ALARM = Call("alarm", temperature=0, max_tokens=40)
_ADDRESSEE = Call("addressee", temperature=0, max_tokens=300)
_INVIGILATE = Call("invigilate", temperature=0.2, max_tokens=300)
_TALK = Call("talk", temperature=0.5, max_tokens=900)
_SPEAK = Call("speak", temperature=0.7, max_tokens=140, wants_json=False)
_SPEAK_WITH_CHINESE = replace(_SPEAK, max_tokens=320)
_EXPLAIN = Call("explain", temperature=0.2, max_tokens=250)
_LISTEN = Call("listen", temperature=0.2, max_tokens=2000)
_EXAMINE = Call("examine", temperature=0.2, max_tokens=1200)
_CRITIQUE = Call("critique", temperature=0.2, max_tokens=600)
_IN_CHINESE = {Intent.CHINESE, Intent.HOW_TO_SAY}


class ModelEngine:
    def __init__(self, speaker: ModelClient, judge: ModelClient) -> None:
        self.speaker = speaker
        self.judge = judge

    @property
    def is_out(self) -> bool:
        return self.speaker.is_out or self.judge.is_out

    @property
    def clients(self) -> list[ModelClient]:
        return list(dict.fromkeys(filter(None, (self.speaker, self.judge, self.speaker.second))))

    async def aclose(self) -> None:
        await asyncio.gather(*(client.endpoint.aclose() for client in self.clients))

    async def assess(self, situation: Situation, said: Say, screened: Intent | None) -> Assessment:
        """In a role-play the same call writes the role's reply, so that a turn waits only once."""
        scene, lesson = situation.scene, situation.lesson
        events = events_to_set_off(scene, lesson)
        if scene.kind_of(lesson.step) is StageKind.ROLE_PLAY:
            client, call, asking = self.speaker, _PLAY, _playing(situation, said, screened, events)
        else:
            values = {"task": situation.task, "said": said, "screened": screened, "repertoire": said.repertoire}
            client, call, asking = self.judge, _ASSESS, prompt("drill", scene=scene, lesson=lesson, **values)
        recalled = lesson.brief.memories if screened else ()  # only then does the coach word something
        verdict = await client.ask(
            call, with_memories(asking, recalled), lambda reply: parse_json(reply, Verdict), situation.tally
        )
        assessment = verdict.assessment_in(scene, said.text)
        if recalled:  # the role is a stranger to them
            assessment = assessment.but(draft=None)
        listed = range(len(situation.task.points) if isinstance(situation.task, Stage) else 0)
        assessment = assessment.but(points=tuple(at for at in assessment.points if at in listed))
        if both := verdict.with_requests(assessment, said, answers=assessment.met or verdict.leaves_an_answer(said)):
            assessment, screened = both, None
        elif assessment.intent is Intent.REQUEST:  # for nothing that we have, which is still no miss
            assessment = assessment.but(intent=Intent.QUESTION)
        needs_english = screened in _IN_CHINESE and (assessment.english or is_mostly_chinese(said.text))
        if screened and needs_english and assessment.intent not in {*PLEAS, Intent.DISTRESS}:
            english, phrase = assessment.english, assessment.english_of
            return Assessment(intent=screened, english=english, english_of=phrase, mistakes=assessment.mistakes)
        assessment = assessment.but(established={}) if screened else assessment
        return assessment.but(event=assessment.event if any(each.id == assessment.event for each in events) else None)

    async def converse(self, situation: Situation, said: Say, screened: Intent | None) -> Assessment:
        def accept(reply: str) -> Assessment:
            return parse_json(reply, partner.Chat).assessment_at(situation, said)

        return await self.speaker.ask(_TALK, partner.asking(situation, said, screened), accept, situation.tally)

    async def suggest(self, situation: Situation, suggestion: Suggest) -> Response:
        def accept(reply: str) -> Response:
            return parse_json(reply, partner.Chat).response_at(situation)

        return await self.speaker.ask(_TALK, partner.asking(situation, suggestion, None), accept, situation.tally)

    async def understand(self, text: str, repertoire: Repertoire, screen: Screen, tally: Tally) -> Assessment:
        """What a message outside a scene asks for."""
        asking = prompt("understand", text=text, repertoire=repertoire, screen=screen)
        found = await self.judge.ask(_UNDERSTAND, asking, lambda reply: parse_json(reply, Sorting), tally)
        if found.distress:
            return Assessment(intent=Intent.DISTRESS)
        wish = found.wish_before(screen, repertoire)
        return Assessment(intent=Intent.REQUEST, wish=wish) if wish else Assessment()

    async def hears_distress(self, text: str, last_line: str | None, tally: Tally) -> bool:
        """A second opinion on a message that only the classifier finds alarming."""
        asking = prompt("alarm", text=text, last_line=last_line)
        return (await self.judge.ask(_ALARM, asking, lambda reply: parse_json(reply, Alarm), tally)).distress

    async def read_in_review(self, said: Say, answer: str, tally: Tally) -> Assessment:
        """What a message has besides a try at a card, or in its place. The try is not judged."""
        asking = prompt("addressee", said=said, answer=answer, repertoire=said.repertoire)
        found = await self.judge.ask(_ADDRESSEE, asking, lambda reply: parse_json(reply, Addressee), tally)
        return found.assessment_for(said)

    async def invigilate(self, situation: Situation, text: str, *, moves_on: bool) -> str:
        """Answers a question in a test. It is shown none of the test's questions, so it can give none away."""
        scene, lesson = situation.scene, situation.lesson
        ahead = progress(scene, lesson)
        values = {"scene": scene, "done": ahead.done, "total": len(ahead.goals), "language": situation.explain_in}
        asking = prompt("invigilate", text=text, part=scene.stage(lesson.step).part, moves_on=moves_on, **values)
        found = await self.judge.ask(_INVIGILATE, asking, lambda reply: parse_json(reply, Answer), situation.tally)
        return found.reply

    async def listen(self, situation: Situation, said: Say, monologue: Monologue) -> Assessment:
        def accept(reply: str) -> Assessment:
            return parse_json(reply, examiner.Hearing).assessment_at(situation, said)

        return await self.judge.ask(_LISTEN, examiner.listening(situation, said, monologue), accept, situation.tally)

    async def examine(self, situation: Situation) -> Opinion | None:
        def accept(reply: str) -> Opinion:
            return parse_json(reply, examiner.Examination).opinion_of(situation.lesson)

        return await self.judge.ask(_EXAMINE, examiner.examining(situation), accept, situation.tally)

    async def proofread(self, text: str, tally: Tally) -> Assessment:
        asking = prompt("proofread", text=text)
        found = await self.judge.ask(_ASSESS, asking, lambda reply: parse_json(reply, Proofreading), tally)
        return found.assessment_of(text)

    def approved(self, draft: Draft, situation: Situation, cue: Cue) -> Text | None:
        """None if the scene has gone another way, or the guard stops it."""
        if draft.way != name_of(cue):
            return None
        try:
            return Text(en=guard.approve(draft.english, situation, cue), zh=guard.subtitle(draft.chinese))
        except UnusableError as error:
            situation.tally.invalid.append(str(error))
            return None

    async def speak(self, situation: Situation, cue: Cue) -> Text:
        scene, lesson = situation.scene, situation.lesson
        asking = prompt(
            "speak",
            scene=scene,
            lesson=lesson,
            task=situation.task,
            cue=cue,
            told=[task_for(scene, key).goal.en for key in lesson.outcomes if key != cue.task_key],
            reactions=_reactions(task_for(scene, cue.after)) if cue.after else [],
            max_words=guard.WORDS_PER_SENTENCE[lesson.level],
            subtitles=situation.subtitles,
        )

        def accept(reply: str) -> Text:
            english, chinese = guard.apart(reply) if situation.subtitles else (reply, None)
            return Text(en=guard.approve(english, situation, cue), zh=chinese)

        call = _SPEAK_WITH_CHINESE if situation.subtitles else _SPEAK
        return await self.speaker.ask(call, asking, accept, situation.tally)

    async def explain(self, situation: Situation) -> Explanation:
        line = situation.last_line
        asking = prompt("explain", scene=situation.scene, line=line.en)
        made = await self.judge.ask(_EXPLAIN, asking, lambda reply: parse_json(reply, Simplified), situation.tally)
        return Explanation(
            line=line.en, chinese=line.zh or made.chinese, simpler=made.simpler, goal=situation.task.goal
        )

    async def critique(self, situation: Situation) -> Critique | None:
        scene, lesson = situation.scene, situation.lesson
        answers = [(task_for(scene, key).goal.en, answer) for key, answer in own_answers(lesson).items()]

        def accept(reply: str) -> Critique:
            review = parse_json(reply, Review)
            if not 1 <= review.weakest <= len(answers):
                raise UnusableError("`weakest` is not the number of an answer")
            rewrite = Phrasing(said=answers[review.weakest - 1][1], better=review.rewritten)
            return Critique(structure=review.structure, specifics=review.specifics, tone=review.tone, rewrite=rewrite)

        asking = prompt("critique", scene=scene, lesson=lesson, answers=answers, language=situation.explain_in)
        return await self.speaker.ask(_CRITIQUE, with_memories(asking, lesson.brief.memories), accept, situation.tally)


def _playing(situation: Situation, said: Say, screened: Intent | None, events: list[Event]) -> list[BaseMessage]:
    scene, lesson = situation.scene, situation.lesson
    ways = ways_from(scene, lesson, said)
    ahead = {name for way in ways for name in way.names}
    return prompt(
        "assess",
        scene=scene,
        lesson=lesson,
        task=situation.task,
        said=said,
        screened=screened,
        repertoire=said.repertoire,
        events=events,
        detours=detours_ahead(scene, lesson) | {event.id: event for event in scene.events if event.id in ahead},
        ways=ways,
        max_words=guard.WORDS_PER_SENTENCE[lesson.level],
        subtitles=situation.subtitles,
    )


def _reactions(task: Task) -> list[tuple[str, str]]:
    """Each authored reply, with its case."""
    branches = task.branches if isinstance(task, Stage) else ()
    cases = [*((each.when.en, each.reply) for each in branches), ("To a usual answer:", task.reply)]
    return [(case, reply.en) for case, reply in cases if reply]
