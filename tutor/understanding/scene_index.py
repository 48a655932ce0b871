"""Messages and tasks in the form in which they are compared."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property, partial

import numpy as np
from numpy.typing import NDArray

from scenarios.schema import FollowUp, Scene, Stage, Task
from tutor.text.encoder import Encoder, Vectors, nearest, unit
from tutor.text.retriever import Retriever
from tutor.text.words import sentences, words
from tutor.understanding import details, wording
from tutor.understanding.details import Detail, Wanted
from tutor.understanding.everyday_talk import Everyday
from tutor.understanding.goal_parts import parts_of
from tutor.understanding.read_back import Facts
from tutor.understanding.wording import Kind

_MOST_CLAUSES = 5
_MOST_WORDS = 16

# Set by hand, and the weights depend on it: refit with `python -m benchmarks.fit.judge --errors`.
_CHATTER_ON_TOPIC = 0.5


@dataclass(frozen=True)
class Message:
    typed: str
    text: str
    """Tidied, with its figures in words."""
    details: frozenset[Detail]
    whole: Vectors
    part_texts: list[str]
    parts: Vectors
    """The whole, then each clause."""
    gist: Vectors
    """The content words together, without the frame ("I'd like a ...") that any topic can fill."""
    content: list[str]
    terms: Vectors
    """Each content word alone."""
    query: Vectors
    """The whole, by the retriever."""


@dataclass(frozen=True)
class Retrieved:
    """A task's texts, by the retriever."""

    examples: Vectors
    wrong: Vectors
    centre: Vectors
    lines: Vectors
    portrait: Vectors
    chatter: Vectors

    def affinity(self, query: Vectors) -> float:
        return (nearest(self.examples, query) + float(self.centre @ query)) / 2


class Profile:
    """What one task's answers look like."""

    def __init__(self, task: Task, index: "SceneIndex") -> None:
        self.task = task
        self.index = index
        branches = task.branches if isinstance(task, Stage) else ()
        examples = (*task.examples, *(example for branch in branches for example in branch.examples))
        self.texts = list(dict.fromkeys(wording.tidy(example.en) for example in examples))
        self.wrong_texts = [wording.tidy(each) for each in task.wrong]
        self.line_texts = [line.en for line in task.lines.values()]
        self.examples = index.table(self.texts)
        self.wrong = index.table(self.wrong_texts)
        self.centre = unit(self.examples.mean(axis=0))
        self.prompts = index.table([task.goal.en, *self.line_texts])
        self.content = Counter(word for text in self.texts for word in wording.content_words(text))
        self.prompt_words = wording.content_words(" ".join([task.goal.en, *self.line_texts]))
        self.needs_every_part: bool | None = None

    @cached_property
    def rivals(self) -> list["Profile"]:
        """The scene's other stages. A follow-up does not compete with its own stage."""
        stages = self.index.scene.stages
        return [self.index.profile(stage) for stage in stages if self.task not in (stage, *stage.follow_ups)]

    @property
    def _passage(self) -> str:
        return " ".join([self.task.goal.en, sentences(self.line_texts[0])[-1], *self.texts])

    @cached_property
    def portrait(self) -> Vectors:
        """The question and its answers, read as one passage."""
        return self.index.table([self._passage]).ravel()

    @cached_property
    def retrieved(self) -> Retrieved:
        table = partial(self.index.retriever.table, is_published=self.index.is_published)
        examples = table(self.texts)
        return Retrieved(
            examples=examples,
            wrong=table(self.wrong_texts),
            centre=unit(examples.mean(axis=0)),
            lines=table(self.line_texts),
            portrait=table([self._passage]).ravel(),
            chatter=self.index.everyday.retrieved_chatter[self._is_idle],
        )

    @cached_property
    def separator(self) -> Vectors:
        """The direction that best tells this task's texts from idle talk and other stages', by ridge regression."""
        own = np.vstack([self.examples, self.prompts])
        rows = np.vstack([own, self.chatter, *(rival.examples for rival in self.rivals)]).astype(np.float64)
        is_own = np.arange(len(rows)) < len(own)
        return np.asarray(rows.T @ np.linalg.solve(rows @ rows.T + np.eye(len(rows)), is_own), dtype=np.float32)

    @cached_property
    def topics(self) -> Vectors:
        shares: Vectors = self.index.everyday.topics(np.vstack([self.examples, self.gists, self.prompts])).mean(axis=0)
        return shares

    @cached_property
    def gists(self) -> Vectors:
        return self.index.table(filter(None, (" ".join(wording.content_words(text)) for text in self.texts)))

    @cached_property
    def terms(self) -> Vectors:
        return self.index.table(self.content)

    @cached_property
    def prompt_terms(self) -> Vectors:
        return self.index.table(self.prompt_words)

    @cached_property
    def _is_idle(self) -> NDArray[np.bool_]:
        """Which idle talk would not answer this task: football is on topic where hobbies are."""
        likeness = (self.index.everyday.chatter @ np.vstack([self.examples, self.centre]).T).max(axis=1)
        return np.asarray(likeness <= _CHATTER_ON_TOPIC)

    @cached_property
    def chatter(self) -> Vectors:
        return self.index.everyday.chatter[self._is_idle]

    @cached_property
    def background(self) -> float:
        """How near idle talk comes to the examples by chance."""
        return float(np.quantile(self.index.everyday.chatter @ self.centre, 0.8))

    @cached_property
    def cohesion(self) -> float:
        """Low for an open question, whose answers have little in common."""
        alike = (self.examples @ self.examples.T)[np.triu_indices(len(self.texts), 1)]
        return float(alike.mean()) if alike.size else 0.4

    @cached_property
    def kinds(self) -> dict[Kind, float]:
        """The share of the examples that hold each kind."""
        found = Counter(kind for text in self.texts for kind in wording.kinds(text))
        return {kind: found[kind] / len(self.texts) for kind in Kind}

    @cached_property
    def question(self) -> str:
        """The goal, and the role's easiest way to ask for it."""
        return f"{self.task.goal.en} {self.task.lines[min(self.task.lines, key=lambda level: level.rank)].en}"

    @cached_property
    def parts(self) -> list[str]:
        return parts_of(self.task.goal.en)

    @cached_property
    def wanted(self) -> Wanted:
        """The details that an answer should give. Those of a goal with parts are weighed part by part."""
        goal, answers = self.task.goal.en, [example.en for example in self.task.examples]
        if self.parts or goal.startswith("Ask"):
            return Wanted(frozenset(), 0)
        asked = details.asked_for(goal) or details.asked_for(sentences(self.question)[-1])
        return Wanted.of(asked or details.shown_by(answers), answers)

    @cached_property
    def takes_any_answer(self) -> bool:
        """A follow-up only draws them out, unless it is after a detail, and its examples cannot foresee their life."""
        return isinstance(self.task, FollowUp) and not (self.wanted.share or self.parts or self.facts.are_asked_for)

    @cached_property
    def facts(self) -> Facts:
        return Facts(self.task, self.index.encoder)

    @cached_property
    def asking(self) -> float:
        """The share of the examples that ask something."""
        return sum(bool(wording.questions(text)) for text in self.texts) / len(self.texts)

    @cached_property
    def goal_is_to_ask(self) -> bool:
        """To ask about something, as opposed to asking for it."""
        enquiries = sum(any(not wording.is_request(q) for q in wording.questions(text)) for text in self.texts)
        return 2 * enquiries > len(self.texts)

    @cached_property
    def wants_letters(self) -> bool:
        return bool({"name", "spell", "code", "reference"}.intersection(self.prompt_words))

    @cached_property
    def has_names(self) -> bool:
        return sum(re.search(r"\w [A-Z][a-z]", text) is not None for text in self.texts) > 1

    @cached_property
    def last_sentences(self) -> list[str]:
        """What each of the role's lines ends by asking."""
        return [" ".join(words(sentences(line)[-1])) for line in self.line_texts]


class SceneIndex:
    """One scene's profiles, each made on first use. Two threads may both make one, which does no harm."""

    def __init__(
        self, scene: Scene, encoder: Encoder, retriever: Retriever, everyday: Everyday, *, is_published: bool = False
    ) -> None:
        self.scene = scene
        self.is_published = is_published
        self.encoder = encoder
        self.retriever = retriever
        self.everyday = everyday
        self.is_embedded = False
        self._profiles: dict[object, Profile] = {}

    def table(self, authored: Iterable[str]) -> Vectors:
        return self.encoder.table(authored, is_published=self.is_published)

    def profile(self, task: Task) -> Profile:
        key = (task.goal, task.examples, task.wrong, task.starter, *task.lines.values())
        if key not in self._profiles:
            self._profiles[key] = Profile(task, self)
        return self._profiles[key]

    @cached_property
    def setting(self) -> Vectors:
        return self.table([self.scene.title.en, self.scene.setting.en])

    def side_questions(self, *, requests_only: bool) -> Vectors:
        """An order for a beer is none of them, however like "Do you have beer?" it sounds."""
        asked = (question.en for answer in self.scene.answers for question in answer.questions)
        return self.table(each for each in asked if not requests_only or wording.is_request(each))

    @cached_property
    def _vocabulary(self) -> list[str]:
        profiles = [self.profile(step) for step in self.scene.steps.values()]
        return sorted({word for profile in profiles for word in (*profile.content, *profile.prompt_words)})

    def message(self, text: str) -> Message:
        typed, text = text, re.sub(r"\b[A-Za-z]{5,}\b", self._respelt, wording.tidy(text))
        content = wording.content_words(text)[:_MOST_WORDS]
        whole, clauses = self.encoder.encode(text), _clauses(text)
        return Message(
            typed=typed,
            text=text,
            details=details.given(typed),
            whole=whole,
            part_texts=[text, *clauses],
            parts=np.vstack([whole, *map(self.encoder.encode, clauses)]),
            gist=self.encoder.encode(" ".join(content)) if content else np.zeros_like(whole),
            content=content,
            terms=self.encoder.table(content),
            query=self.retriever.encode(text),
        )

    def _respelt(self, found: re.Match[str]) -> str:
        """The scene's own word for a misspelling of it, in which the model would see no meaning."""
        word = found[0].lower()
        near = [] if self.encoder.knows(word) else get_close_matches(word, self._vocabulary, n=1, cutoff=0.82)
        return near[0] if near else found[0]


def _clauses(text: str) -> list[str]:
    found = wording.clauses(text)
    return [clause for clause in found if wording.content_words(clause)][:_MOST_CLAUSES] if len(found) > 1 else []
