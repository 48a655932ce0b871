"""One turn's view of a chat. Commands change it freely: nothing is stored until the pipeline commits it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from zlib import crc32

from bots.base import journal
from bots.base.locales import translator
from bots.base.messages import Choice, Choices, Incoming, Kind, Outgoing
from bots.base.rich_text import Rich, rich
from bots.chat.brief import brief_for
from bots.chat.presenting import Presenter
from bots.chat.presenting.care import kind_word
from bots.chat.presenting.summary import next_scene
from bots.chat.question import LONG_PAUSE, Entry, Question, YesOrNo, read_question
from bots.chat.services import Services
from scenarios.schema import Scene
from scenarios.terms import Language, Level
from storage.db.database import Effect
from storage.learner import help_seen, profiles, scene_copies
from storage.queue import errands
from storage.queue.inbox import Claim
from tutor.lesson.actions import Action, Begin, Undo
from tutor.lesson.messages import Care, Explanation, InEnglish, Note, Summary
from tutor.lesson.policy import seen
from tutor.lesson.state import Lesson
from tutor.profile import Play
from tutor.profile.recommendation import Recommendation, recommend
from tutor.safety.distress import Concern
from tutor.speech import Appraisal, Heard
from tutor.tutor import Bookmark, Result

_READ = "read"
"""In the chat's mode: English that they looked up, which joins the lesson with its next turn."""


@dataclass(frozen=True)
class OpenScene:
    scene: Scene
    lesson: Lesson


@dataclass(frozen=True)
class SpokenTurn:
    """A voice note that was played as a turn, and so is to be appraised."""

    lesson: Lesson
    heard: Heard
    expected: tuple[str, ...]


class Conversation:
    def __init__(self, services: Services, claim: Claim) -> None:
        self.services = services
        self.claim = claim
        self.channel = services.channels[claim.thread.channel]
        self.abilities = self.channel.abilities
        self.learner = claim.learner
        self.thread = claim.thread
        self.asked = _still_open(claim)
        """The question that this message may answer."""
        self.question: Question | None = None
        """The question that the next message may answer."""
        self.is_answering = False
        """Whether this message is the rest of a command that asked for it."""
        self.open: OpenScene | None = None
        self.replies: list[Outgoing] = []
        self.finished: list[tuple[Lesson, Summary]] = []
        self.effects: list[Effect] = []
        self.has_listened = False
        """Whether this turn has done all that can be done to hear its voice note."""
        self.heard: Heard | None = None
        self.spoken_turn: SpokenTurn | None = None
        self.spoken_try: tuple[Lesson, Appraisal] | None = None
        """A `/say` try inside a scene, which counts towards its summary."""
        self.taken_back_to: Lesson | None = None
        self._saver = services.database.saver()

    @property
    def incoming(self) -> Incoming:
        return Incoming.model_validate(self.claim.message)

    @property
    def language(self) -> Language:
        return self.learner.language

    @property
    def is_returning(self) -> bool:
        return self.claim.pause >= LONG_PAUSE

    @property
    def crossed_last_line(self) -> bool:
        """Whether this message was written before the role's last line could be read."""
        sent_at = self.claim.line_sent_at
        too_soon = sent_at is not None and self.claim.received_at < sent_at + self.abilities.reading_time
        return self.claim.line_unsent or too_soon

    @property
    def mode(self) -> dict[str, Any]:
        """What features remember between turns, until a scene begins or ends."""
        return self.thread.mode or {}

    def set_mode(self, key: str, value: Any) -> None:
        mode = {name: each for name, each in (self.mode | {key: value}).items() if each}
        self.thread = self.thread.but(mode=mode or None)

    def gettext(self, text: str) -> str:
        return translator(self.language)(text)

    def tell(self, text: Rich | str, choices: Choices = (), **more: Any) -> None:
        self.replies.append(Outgoing(kind=Kind.NOTICE, body=rich(text), choices=choices, **more))

    def comfort(self, concern: Concern, language: Language) -> None:
        helpline = self.services.settings.scenetalk_helpline
        self.tell(kind_word(concern, language, helpline, in_scene=self.open is not None))

    def expect(self, command: str, argument: str = "") -> None:
        """Takes the next message, unless it is a command itself, as the rest of `/command argument`."""
        self.question = Entry(id=self.claim.id, command=command, argument=argument)

    def renew_question(self) -> None:
        """For a message that could not be taken, so that it can be sent again."""
        self.question = None if isinstance(self.asked, YesOrNo) else self.asked

    def on_commit(self, effect: Effect) -> None:
        """Writes that happen exactly when this turn counts."""
        self.effects.append(effect)

    def schedule(self, kind: str, due_at: datetime | None = None, *, key: str = "", **details: Any) -> None:
        """An errand for this learner: at once, unless it has a time."""
        due = due_at or self.services.now()
        self.on_commit(lambda db: errands.schedule(db, self.learner.id, kind, due, key=key, details=details))

    def presenter(self, open_scene: OpenScene, explain_in: Language | None = None) -> Presenter:
        explain_in = explain_in or self.learner.preferences.explanation_language(open_scene.lesson.level)
        return Presenter(open_scene.scene, open_scene.lesson, self.language, explain_in, self.abilities.buttons)

    async def load(self) -> None:
        """Opens the scene at `head`. Raises LessonLostError if it is not there."""
        self.open = None
        if self.thread.head:
            lesson = seen.with_help(await self._bookmark.read(), english=self.mode.get(_READ, ()))
            self.open = OpenScene(await scene_copies.load(self.services.database.pool, lesson.scene_digest), lesson)

    async def step_back(self) -> None:
        undone = self.open
        self.thread = self.thread.but(head=self.thread.prev, prev=None, last_said=None)
        await self.load()
        if undone:
            await self.amend(Undo(undone=undone.lesson))
        self.taken_back_to = self.open.lesson if self.open else None

    async def amend(self, action: Action) -> None:
        """Changes the open lesson without a turn, so that there is nothing more to undo."""
        if self.open:
            thread = self.thread
            await self.play(self.open, action)
            self.thread = thread.but(head=self.thread.head)

    def note_reading(self, question: str, answer: Rich) -> None:
        """In a scene, a sentence from the answer to their question is one that they were given."""
        if self.open:
            english = seen.english_in((span.text for span in answer), but_for=question)
            self.open = OpenScene(self.open.scene, seen.with_help(self.open.lesson, english=english))
            self.set_mode(_READ, [*self.mode.get(_READ, ()), *english][-seen.MAX_SENTENCES :])

    def close(self) -> None:
        self.thread, self.open = self.thread.but(head=None, prev=None, last_said=None, mode=None), None
        self.question = None

    async def begin(self, scene: Scene, level: Level | None = None) -> None:
        await scene_copies.pin(self.services.database.pool, scene)
        # The message seeds the scene's surprises, so a retried turn is the same and a replay is not.
        seed = crc32(self.incoming.key.encode())
        brief = await brief_for(self.services, self.learner.id, scene)
        helped = await help_seen.find(self.services.database.pool, self.learner.id, scene.scene_id, self.services.now())
        begin = Begin(level=level or self.learner.choices.level or scene.level, seed=seed, brief=brief, help=helped)
        self.close()
        self._take(scene, await self.services.tutor.begin(self._bookmark, scene, begin, self.learner.preferences))

    async def play(self, open_scene: OpenScene, action: Action, *, suggest_next: bool = True) -> None:
        scene, lesson, tutor = open_scene.scene, open_scene.lesson, self.services.tutor
        result = await tutor.play(self._bookmark, scene, lesson, action, self.learner.preferences)
        self._take(scene, result)
        if result.summary and suggest_next:
            again = Choice(label=self.gettext("🔁 Play again"), command=f"/scene {scene.scene_id}")
            level = self.learner.choices.level or lesson.level
            self.replies[-1] = await self.with_next_steps(self.replies[-1], level, result.explain_in, again)

    async def recommend(self, level: Level) -> Scene:
        return (await self.recommendation(level)).scene

    async def recommendation(self, level: Level) -> Recommendation:
        profile = await profiles.current(self.services.database.pool, self.learner.id)
        numbered = enumerate(self.finished, profile.through + 1)
        now = self.services.now()
        profile = profile.after(
            Play.of(number, now, summary, lesson.corrections) for number, (lesson, summary) in numbered
        )
        return recommend(self.services.catalogue.scenes.values(), profile, level)

    async def with_next_steps(self, reply: Outgoing, level: Level, language: Language, *more: Choice) -> Outgoing:
        _ = self.gettext
        following = await self.recommendation(level)
        scene = following.scene
        choices = (
            (Choice(label=f"▶️ {scene.title.say(self.language)}", command=f"/scene {scene.scene_id}"),),
            (*more, Choice(label=_("📚 All scenes"), command="/scenes")),
        )
        return reply.but(footer=next_scene(following, language), choices=choices)

    @property
    def _bookmark(self) -> Bookmark:
        return Bookmark(self._saver, str(self.thread.id), self.thread.head)

    def _take(self, scene: Scene, result: Result) -> None:
        journal.decided(result)
        now_open = OpenScene(scene, result.lesson)
        presenter = self.presenter(now_open, result.explain_in)
        for message in result.messages:
            if isinstance(message, Care):
                self.comfort(Concern.DESPAIR, "zh" if "zh" in (self.language, result.explain_in) else "en")
                continue
            reply = presenter.present(message).but(scene=scene.scene_id)
            quotes_model = result.tally.replies > 0 and isinstance(message, Note | InEnglish | Explanation | Summary)
            self.replies.append(reply.but(by_model=True) if quotes_model else reply)
        if result.summary:
            self.finished.append((result.lesson, result.summary))
            self.close()
        elif now_open != self.open:  # a translation changes nothing, so it is not a turn to undo
            self.thread = self.thread.but(head=result.checkpoint, prev=self.thread.head, last_said=None)
            self.open = now_open


def _still_open(claim: Claim) -> Question | None:
    question = read_question(claim.thread.question)
    return question if question and claim.thread.active_at and claim.pause <= question.lifetime else None
