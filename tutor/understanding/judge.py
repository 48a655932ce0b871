"""From a learner's message to an assessment."""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from threading import Lock

from scenarios.schema import Event, Scene, Stage, Task
from tutor.lesson.assessment import Assessment, Failure, Intent
from tutor.text.cross_encoder import shared_cross_encoder
from tutor.text.encoder import nearest, shared_encoder
from tutor.text.entailment import shared_entailment
from tutor.text.retriever import Retriever
from tutor.text.usage import used_in
from tutor.text.words import sentences, words
from tutor.understanding import commitment, wording
from tutor.understanding.chinese import help_with
from tutor.understanding.everyday_talk import Everyday
from tutor.understanding.features import affinity, features
from tutor.understanding.goal import SURE, Verdict, is_unfinished, misquotes, odds_met, verdict
from tutor.understanding.goal_parts import question_for
from tutor.understanding.routes import authored_answer, branch_taken, event_set_off
from tutor.understanding.scene_index import Message, Profile, SceneIndex
from tutor.understanding.volunteered_goals import (
    asked_ahead,
    is_volunteered,
    needs_its_reply,
    stages_detailed,
    told_next,
    touching_on,
)

_MOST_CHARACTERS = 1000
_MOST_PARTS = 5
_REMEMBERED_SCENES = 100

# Set by hand. `python -m benchmarks.judge --errors` lists the misses that are open for tuning.
_RELATED = 0.3
_FAINTLY_RELATED = 0.2
_PLAINLY_IDLE = 0.5
_IDLE_LEAD = 0.15
_PLEA = 0.68
_PLEA_LEAD = 0.2


class Judge:
    """Making one fetches its models, and reading with it loads them: both block. Threads may share it."""

    def __init__(self, is_published: Callable[[Scene], bool] = lambda scene: False) -> None:
        """The vectors of a scene that `is_published`, and so is no user's own, are kept on disk."""
        self._is_published = is_published
        self._encoder, self._retriever = shared_encoder(), Retriever()
        shared_cross_encoder()
        shared_entailment()
        self._indexes: dict[str, SceneIndex] = {}
        self._lock = Lock()

    @cached_property
    def _everyday(self) -> Everyday:
        return Everyday(self._encoder, self._retriever)

    def read(
        self,
        scene: Scene,
        step: Stage | Event,
        task: Task,
        text: str,
        *,
        intent: Intent | None,
        done: Collection[str],
        half: str | None = None,
    ) -> Assessment:
        """What the message does. `task` is the step or its follow-up; `intent` is what screening found.

        `half` is an earlier message that met one part of the goal.
        """
        index, text = self._index(scene), text[:_MOST_CHARACTERS]
        if intent not in (None, Intent.ANSWER):
            return _screened(intent, text, task, index)
        message, profile = index.message(text), index.profile(task)
        if not index.is_embedded:
            features(message, profile)  # a rule may settle this message, and leave the embedding to the next
        answer, (met, lacking, is_doubtful) = _answer_in(message, profile, half)
        met = met and not _only_enquires(message, profile)
        if plea := _plea(message, profile, met=met):
            return Assessment(intent=plea)
        if not met:
            tells_more = bool(_volunteered(message, profile, step, None, done, met=False)[0])
            if part := _part_that_answers(message, profile, tells_more=tells_more):
                answer, met = part, True
        taken = (
            branch_taken(_told(answer, profile), step, index)
            if met and isinstance(step, Stage) and task == step
            else None
        )
        branches = {} if taken is None else {step.id: taken}
        also_met, later_branches = _volunteered(message, profile, step, taken, done, met=met)
        ahead = _stages_ahead(profile, step, taken, done)
        following = next((each for each in ahead if met and each.id not in also_met), None)
        told = told_next(message, profile, following) if following else None
        if following and told:
            also_met += (following.id,)
            if (onward := branch_taken(told, following, index)) is not None:
                later_branches[following.id] = onward
        asked = asked_ahead(message, profile, ahead) or next(filter(needs_its_reply, map(scene.stage, also_met)), None)
        achieved = [*([profile] if met else []), *(index.profile(scene.stage(each)) for each in also_met)]
        found = Assessment(
            met=met,
            is_doubtful=is_doubtful and answer is message,
            also_met=tuple(dict.fromkeys((*also_met, asked.id))) if asked else also_met,
            branches=branches | later_branches,
            event=event_set_off(message, step, index),
            answer=asked.reply if asked else authored_answer(message, achieved, index),
        )
        index.is_embedded = True
        if lacking and not met:
            return found.but(missing=question_for(lacking), failure=Failure.INCOMPLETE)
        return found if met else _explained(found, message, profile)

    def need_not_ask(self, scene: Scene, messages: Iterable[str], current: Task, later: Task) -> bool:
        """Whether the messages seem to answer the later task, in a way that takes no branch."""
        index, said = self._index(scene), [text[:_MOST_CHARACTERS] for text in messages]
        told = touching_on(said, index.profile(current), index.profile(later))
        return told is not None and not (isinstance(later, Stage) and branch_taken(told, later, index) is not None)

    def knows(self, scene: Scene) -> bool:
        """Whether a reading will be quick. A scene's first one embeds its examples, which takes seconds."""
        index = self._indexes.get(scene.digest)
        return index is not None and index.is_embedded

    def _index(self, scene: Scene) -> SceneIndex:
        """The scene's index, kept for as long as it is among those most recently used."""
        with self._lock:
            known = self._indexes.pop(scene.digest, None)
            index = known or SceneIndex(
                scene, self._encoder, self._retriever, self._everyday, is_published=self._is_published(scene)
            )
            self._indexes[scene.digest] = index
            if len(self._indexes) > _REMEMBERED_SCENES:
                del self._indexes[next(iter(self._indexes))]
            return index


def _screened(intent: Intent, text: str, task: Task, index: SceneIndex) -> Assessment:
    if intent in (Intent.HOW_TO_SAY, Intent.CHINESE):
        return help_with(text, intent, index.scene, task)
    return Assessment(intent=intent, failure=Failure.OFF_TOPIC if intent is Intent.OFF_TOPIC else None)


def _answer_in(message: Message, profile: Profile, half: str | None) -> tuple[Message, Verdict]:
    """Of someone who corrects themselves, the last word counts, if it is an answer by itself."""
    if last := commitment.last_word(message.typed):
        corrected = profile.index.message(last)
        if (found := verdict(corrected, profile, half)).met:
            return corrected, found
    return message, verdict(message, profile, half)


def _told(message: Message, profile: Profile) -> Message:
    """What picks a branch: their own choice before a companion's, and a no before the question that follows it."""
    index, clauses = profile.index, wording.clauses(message.text)
    own = [each for each in clauses if not commitment.is_for_someone_else(each)]
    if own and own != clauses and verdict(chosen := index.message(", ".join(own)), profile).met:
        return chosen
    told, asked = wording.statements(message.text), wording.questions(message.text)
    is_a_no = asked and wording.stance(told) < 0 and not any(map(wording.is_request, asked))
    return index.message(told) if is_a_no else message


def _only_enquires(message: Message, profile: Profile) -> bool:
    """It asks one of the scene's side questions, and so chooses nothing yet: "How big is the large?"."""
    goal = profile.task.goal.en
    is_on_topic = "about" in words(goal) or any(word in profile.content for word in message.content)
    if (is_on_topic and (goal.startswith("Ask") or profile.goal_is_to_ask)) or words(wording.statements(message.text)):
        return False
    return not wording.is_request(message.text) and authored_answer(message, [profile], profile.index) is not None


def _part_that_answers(message: Message, profile: Profile, *, tells_more: bool) -> Message | None:
    """A remark can drown out the answer beside it: "For here. It's cold outside".

    A part must be a sure answer, unless the rest has a purpose: it `tells_more` for a later stage, or asks something.
    """
    said, task = message.text, profile.task
    asks_too = bool(wording.questions(said) and used_in(wording.statements(said), task.keywords))
    least = 0 if tells_more or asks_too or profile.takes_any_answer else SURE
    # Facts that are said back are right only together.
    texts = dict.fromkeys([*sentences(said), *(() if profile.facts.are_asked_for else message.part_texts)])
    for text in [each for each in texts if each != said and wording.content_words(each)][:_MOST_PARTS]:
        rest, part = said.partition(text)[2], profile.index.message(text)
        is_taken_back = not tells_more and (wording.is_negative(rest) or "but" in words(rest))
        if is_taken_back or _only_enquires(part, profile):
            continue
        if odds_met(part, profile) > least and verdict(part, profile).met:
            return part
    cues = task.cues if tells_more and isinstance(task, Stage) and not profile.parts else ()
    has_cue = used_in(wording.statements(said), cues) and not wording.is_negative(said)
    return message if has_cue and odds_met(message, profile) > -SURE else None


def _stages_ahead(profile: Profile, step: Stage | Event, branch: int | None, done: Collection[str]) -> list[Stage]:
    scene = profile.index.scene
    origin = step if isinstance(step, Stage) else scene.stage(step.after)
    return [each for each in scene.ahead(scene.after(origin, branch)) if each.id not in (origin.id, *done)]


def _plea(message: Message, profile: Profile, *, met: bool) -> Intent | None:
    """A call for help in words that screening does not list. Against a good answer, the whole must be one."""
    if commitment.is_puzzled(message.text, set(profile.prompt_words)) and not profile.goal_is_to_ask:
        return Intent.NOT_UNDERSTOOD
    if commitment.only_asks_again(message.text) and not _practises_asking(profile):
        return Intent.NOT_UNDERSTOOD
    said = message.whole if met else message.parts
    likeness = {intent: nearest(pleas, said) for intent, pleas in profile.index.everyday.pleas.items()}
    best = max(likeness, key=likeness.__getitem__)
    return best if likeness[best] > max(_PLEA, nearest(profile.examples, said) + _PLEA_LEAD) else None


def _practises_asking(profile: Profile) -> bool:
    return profile.task.goal.en.startswith("Ask") or any(map(commitment.only_asks_again, profile.texts))


def _volunteered(
    message: Message, profile: Profile, step: Stage | Event, branch: int | None, done: Collection[str], *, met: bool
) -> tuple[tuple[str, ...], dict[str, int]]:
    """Walks the path ahead, following the branches that the message itself takes."""
    scene = profile.index.scene
    origin = step if isinstance(step, Stage) else scene.steps[step.after]
    stage = scene.after(origin, branch) if isinstance(origin, Stage) else None
    seen, found, branches = {origin.id}, [], {}
    detailed = stages_detailed(message, profile) if met and stage else set()
    while stage and stage.id not in seen:
        seen.add(stage.id)
        if stage.id not in done and is_volunteered(
            message, stage, profile, distance=len(seen) - 1, met=met, detailed=stage.id in detailed
        ):
            found.append(stage.id)
            if (taken := branch_taken(message, stage, profile.index)) is not None:
                branches[stage.id] = taken
        stage = scene.after(stage, branches.get(stage.id))
    return tuple(found), branches


def _explained(found: Assessment, message: Message, profile: Profile) -> Assessment:
    """Adds what a message that missed the goal was doing instead."""
    if wording.is_only_courtesy(message.text):
        return found.but(intent=Intent.PLEASANTRY)
    if (found.also_met and not found.answer) or found.event:
        return found.but(failure=Failure.MISUNDERSTOOD)
    if is_unfinished(message.text, profile):
        return found.but(failure=Failure.INCOMPLETE)
    if wording.questions(message.text):
        if found.answer or _is_fair_question(message, profile):
            return found.but(intent=Intent.QUESTION)
    elif failure := _failure_in_scene(message, profile):
        return found.but(failure=failure)
    return found.but(intent=Intent.OFF_TOPIC, failure=Failure.OFF_TOPIC)


def _is_fair_question(message: Message, profile: Profile) -> bool:
    """Few questions are foreseen, so one is fair unless it is plainly idle."""
    in_scene = max(affinity(message.whole, each) for each in (profile, *profile.rivals))
    in_scene = max(in_scene, nearest(profile.index.setting, message.whole))
    return nearest(profile.index.everyday.chatter, message.whole) < max(_PLAINLY_IDLE, in_scene + _IDLE_LEAD)


def _failure_in_scene(message: Message, profile: Profile) -> Failure | None:
    """Why a statement fell short. None if it has nothing to do with the scene."""
    if misquotes(message.text, profile) and affinity(message.whole, profile) > _FAINTLY_RELATED:
        return Failure.MISUNDERSTOOD
    if len(message.content) <= bool(wording.kinds(message.text) & wording.YES_OR_NO):
        return Failure.INCOMPLETE
    own = affinity(message.whole, profile)
    rival = max((affinity(message.whole, each) for each in profile.rivals), default=0.0)
    related = max(_RELATED, nearest(profile.index.everyday.chatter, message.whole) - _IDLE_LEAD)
    if rival > max(own, related):
        return Failure.MISUNDERSTOOD
    if own > _FAINTLY_RELATED and _is_garbled(message, profile.index):
        return Failure.LANGUAGE
    return Failure.INCOMPLETE if own > related else None


def _is_garbled(message: Message, index: SceneIndex) -> bool:
    """English in part, but with at least half of its content words unknown."""
    unknown = sum(not index.encoder.knows(word) for word in message.content)
    return len(message.content) <= 2 * unknown < 2 * len(words(message.text))
