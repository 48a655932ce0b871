"""Joins the judge, the grammar checker and the scene's authored lines into an engine."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property, partial
from itertools import dropwhile
from time import monotonic
from typing import TypeVar

import structlog

from scenarios.schema import Scene, Task
from scenarios.terms import Text
from tutor.engines.offline import interview
from tutor.engines.offline.grammar import GrammarChecker
from tutor.engines.offline.phrasing import fills_patterns_safely, is_worded_as_taught, more_natural
from tutor.engines.offline.talk import read_talk
from tutor.engines.protocol import Situation, Tally
from tutor.lesson.actions import Say, Suggest
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.messages import Critique, Explanation
from tutor.lesson.monologue import Monologue
from tutor.lesson.opinion import Opinion
from tutor.lesson.policy.cue import Cue
from tutor.lesson.requests import Repertoire
from tutor.lesson.talk import Response
from tutor.resources.queues import queued, waiting
from tutor.text.usage import is_one_of, uses
from tutor.text.words import sentences, words
from tutor.understanding import Judge, gaps, points, relevance
from tutor.understanding.departures import with_departure
from tutor.understanding.drills import judge_drill
from tutor.understanding.history import with_history
from tutor.understanding.requests import Reading, read
from tutor.understanding.requests.tagger import tagger

T = TypeVar("T")

RELOAD_SECONDS = 60

_SENTENCES_AT_ONCE = 4

log = structlog.get_logger()


class OfflineEngine:
    def __init__(self, is_published: Callable[[Scene], bool] = lambda scene: False) -> None:
        self._is_published = is_published
        self._judge_thread = ThreadPoolExecutor(1, "judge")
        self._study_thread = ThreadPoolExecutor(1, "study")
        self._grammar_thread = ThreadPoolExecutor(1, "grammar")
        self._request_thread = ThreadPoolExecutor(1, "requests")
        self._talk_thread = ThreadPoolExecutor(1, "talk")
        self._reload_at: float | None = None

    @cached_property
    def _judge(self) -> Future[Judge]:
        return self._judge_thread.submit(Judge, self._is_published)

    @cached_property
    def _grammar(self) -> Future[GrammarChecker]:
        return self._grammar_thread.submit(GrammarChecker)

    async def warm_up(self, *, grammar: bool) -> None:
        """After a failure, the next call loads afresh."""
        for model in ("_judge", "_grammar") if grammar else ("_judge",):
            try:
                await asyncio.wrap_future(getattr(self, model))
            except Exception:
                delattr(self, model)
                raise

    def study(self, situation: Situation) -> None:
        """Has the judge embed a scene's examples while the learner is still reading its opening."""
        if not self._knows(situation.scene):
            self._read(situation, situation.task.model_answer.en, None)

    async def study_ahead(self, scenes: Iterable[Scene]) -> None:
        """Has the judge embed these scenes, a step at a time so that turns can go in between."""
        judge = await asyncio.wrap_future(self._judge)
        for scene in scenes:
            for step in scene.steps.values():
                answer = step.model_answer.en
                reading = self._study_thread.submit(judge.read, scene, step, step, answer, intent=None, done=())
                await asyncio.wrap_future(reading)

    def _read(self, situation: Situation, text: str, screened: Intent | None) -> Future[Assessment]:
        scene, lesson, loading = situation.scene, situation.lesson, self._judge

        def read() -> Assessment:
            step, judge = scene.steps[lesson.step], loading.result()
            task, done = situation.task, lesson.outcomes
            in_role = partial(judge.read, scene, step, task, text, intent=screened, done=done, half=lesson.attempt.half)
            if screened:
                return in_role()
            if scene.kind_of(step.id).is_drill:
                return judge_drill(scene.stage(step.id), text, lambda: in_role().met)
            return with_history(with_departure(in_role(), text, scene, lesson, judge), text, scene, lesson, judge)

        # Only its own learners wait for a new scene to be embedded.
        return (self._judge_thread if self._knows(scene) else self._study_thread).submit(read)

    def _knows(self, scene: Scene) -> bool:
        return self._judge.done() and not self._judge.exception() and self._judge.result().knows(scene)

    async def assess(self, situation: Situation, said: Say, screened: Intent | None) -> Assessment:
        if screened is Intent.CHINESE and (mixed := await self._as_mixed(situation, said.text)):
            return mixed
        if screened:
            return (await queued(self._read(situation, said.text, screened))).but(checked=False)
        reading = queued(self._read(situation, said.text, None))
        assessment, found = await asyncio.gather(reading, self._check_answer(situation, said))
        better = await self._more_natural(situation.task, said.text) if assessment.met and not found.mistakes else None
        return assessment.but(
            mistakes=found.mistakes,
            sound=found.sound,
            checked=found.checked,
            seems_faulty=found.seems_faulty or not fills_patterns_safely(situation.scene, said.text),
            more_natural=better,
            stopgap=None if said.aside else assessment.stopgap,  # the question is most likely that very aside
        )

    async def _as_mixed(self, situation: Situation, text: str) -> Assessment | None:
        """None if too little of it is English."""

        def judged(gapped: gaps.Gapped) -> Awaitable[Assessment]:
            return queued(self._read(situation, gapped.english, None))

        scene, lesson = situation.scene, situation.lesson
        if gapped := await queued(self._talk_thread.submit(gaps.filled_in, text, scene, lesson)):
            return gapped.as_judged(await judged(gapped), is_test=scene.test)
        if part := await queued(self._talk_thread.submit(gaps.beside_remarks, text, scene, lesson)):
            found = await judged(part)
            return part.as_judged(found, is_test=scene.test) if found.met and not found.is_doubtful else None
        return None

    async def is_right(self, situation: Situation, text: str) -> bool:
        """Whether it meets the task, whatever its English."""
        return (await queued(self._read(situation, text, None))).met

    async def converse(self, situation: Situation, said: Say, screened: Intent | None) -> Assessment:
        reading = queued(self._talk_thread.submit(read_talk, situation.scene, situation.lesson, said.text, screened))
        if screened:
            return (await reading).but(checked=False)
        heard, found = await asyncio.gather(reading, self._check_answer(situation, said))
        return found.but(intent=heard.intent, met=heard.met, response=heard.response)

    async def suggest(self, situation: Situation, suggestion: Suggest) -> Response:
        return await queued(self._talk_thread.submit(interview.suggest, situation.scene, situation.lesson, suggestion))

    async def _more_natural(self, task: Task, text: str) -> str | None:
        """One that is built from the learner's words would keep any error that the checker missed."""
        better = more_natural(task, text)
        if better is None or is_one_of(better, (example.en for example in task.examples)):
            return better
        is_safe = is_worded_as_taught(task, better) and await self.consult_grammar(lambda each: each.is_sound(better))
        return better if is_safe else None

    def study_requests(self) -> None:
        """Has the tagger loaded before a message waits for that."""
        self._request_thread.submit(tagger)

    async def read(self, text: str, repertoire: Repertoire, answers: Sequence[str] = ()) -> Reading:
        """What a message says to the role, and what it asks of the tutor. `answers` are what is being asked for."""
        return await queued(self._request_thread.submit(read, text, repertoire, answers))

    async def listen(self, situation: Situation, said: Say, monologue: Monologue) -> Assessment:
        """A few sentences at a time, since the checker reads only so much of one message."""
        stage, found = situation.scene.stage(situation.lesson.step), Assessment()
        for start, passage in _passages(said.text):
            checked = await self._check(passage, _scene_words(situation.scene))
            moved = (each.but(start=start + each.start) for each in checked.mistakes)
            found = checked.but(mistakes=(*found.mistakes, *moved), sound=found.sound + checked.sound)
        if situation.lesson.follow_ups:
            return found
        return found.but(points=await queued(self._talk_thread.submit(points.covered, stage, monologue.text)))

    async def is_off_topic(self, situation: Situation, text: str, context: Sequence[str]) -> bool:
        stage = situation.scene.stage(situation.lesson.step)
        return await queued(self._talk_thread.submit(relevance.is_off_topic, stage, situation.task, text, context))

    async def examine(self, situation: Situation) -> Opinion | None:
        """No band has been checked against people's ratings, so none is given."""
        return None

    async def proofread(self, text: str, tally: Tally) -> Assessment:
        return await self._check(text, set())

    async def speak(self, situation: Situation, cue: Cue) -> Text:
        return cue.authored

    async def explain(self, situation: Situation) -> Explanation:
        task, line = situation.task, situation.last_line
        if line.zh is None and (authored := task.line(situation.lesson.level)).zh:
            line = authored  # a model's line has no Chinese, but it asked the same thing as this one
        easiest = task.lines[min(task.lines, key=lambda level: level.rank)]
        question = " ".join(dropwhile(lambda part: "?" not in part, sentences(easiest.en))) or easiest.en
        vocabulary = situation.scene.vocabulary.must | situation.scene.vocabulary.bonus
        return Explanation(
            line=line.en,
            chinese=line.zh or easiest.zh,
            simpler=None if is_one_of(question, [line.en, *sentences(line.en)]) else question,
            glosses={word: gloss for word, gloss in vocabulary.items() if uses(line.en, word)},
            goal=task.goal,
        )

    async def critique(self, situation: Situation) -> Critique | None:
        """Small models cannot judge a whole interview, and a canned critique would be worse than none."""
        return None

    async def _check_answer(self, situation: Situation, said: Say) -> Assessment:
        return await self._check(said.text, _scene_words(situation.scene), situation.last_line.en)

    async def _check(self, text: str, names: set[str], asked: str = "") -> Assessment:
        found = await self.consult_grammar(lambda checker: checker.proofread(text, names=names, asked=asked))
        return found or Assessment(checked=False)

    async def consult_grammar(self, ask: Callable[[GrammarChecker], T]) -> T | None:
        """Waits its turn, however long the queue. None only if the model cannot be loaded."""
        checker = await self._checker()
        return await queued(self._grammar_thread.submit(ask, checker)) if checker else None

    async def _checker(self) -> GrammarChecker | None:
        """Beside a model, grammar is first loaded during an outage, when its download may fail too."""
        if self._reload_at is not None and monotonic() >= self._reload_at:
            self._reload_at, self._grammar = None, self._grammar_thread.submit(GrammarChecker)
        if not (loading := self._grammar).done():
            with waiting(), suppress(Exception):  # the failure is read below
                await asyncio.shield(asyncio.wrap_future(loading))
        if (error := loading.exception()) is None:
            return loading.result()
        if self._reload_at is None:
            log.error("the grammar model could not be loaded, and will be tried again", reason=str(error))
            self._reload_at = monotonic() + RELOAD_SECONDS
        return None


def _passages(text: str) -> Iterator[tuple[int, str]]:
    """Each with where it starts."""
    whole, start = sentences(text), 0
    for at in range(0, len(whole), _SENTENCES_AT_ONCE):
        start = end = text.index(whole[at], start)
        for sentence in whole[at : at + _SENTENCES_AT_ONCE]:
            end = text.index(sentence, end) + len(sentence)
        yield start, text[start:end]
        start = end


def _scene_words(scene: Scene) -> set[str]:
    examples = (example.en for step in scene.steps.values() for example in step.examples)
    return set(words(" ".join([*scene.vocabulary.must, *scene.vocabulary.bonus, *examples])))
