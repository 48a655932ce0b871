"""Turns each of the tutor's messages into a neutral outgoing one."""

from dataclasses import dataclass

from bots.base.locales import translator
from bots.base.messages import AdviceWanted, Choice, Choices, Kind, Outgoing, VoiceReply
from bots.base.rich_text import lines, rich
from bots.chat.presenting import corrections, drills, hints, monologues, scene, summary, talk
from scenarios.schema import Scene, Stage, StageKind
from scenarios.terms import Language
from tutor.lesson import messages as tutor
from tutor.lesson.assessment import WordHelp
from tutor.lesson.state import Lesson


def moment(lesson: Lesson) -> str:
    """Names one task of one play-through, briefly enough for a button."""
    return f"{lesson.seed % 100_000}.{len(lesson.outcomes) - len(lesson.volunteered)}"


@dataclass(frozen=True)
class Presenter:
    scene: Scene
    lesson: Lesson
    language: Language
    """For the interface."""
    explain_in: Language
    """For teaching."""
    buttons: bool
    reads_chinese: bool = True
    subtitles: bool = False

    def present(self, message: tutor.Teaching) -> Outgoing:
        teaching = self.explain_in
        is_light = self.scene.test or self.scene.is_drill
        match message:
            case tutor.Opening() if is_light:
                return Outgoing(kind=Kind.NOTICE, body=drills.opening(self.scene, message.progress, self.language))
            case tutor.Opening():
                body = scene.opening(self.scene, self.lesson, message.progress, self.language)
                return Outgoing(kind=Kind.NOTICE, body=body)
            case tutor.Line() if message.goal and self.scene.kind_of(self.lesson.step).is_drill:
                return self._task(message, self.scene.stage(self.lesson.step))
            case tutor.Line() if message.goal and self.scene.kind_of(self.lesson.step) is StageKind.TALK:
                return self._card(message, self.scene.stage(self.lesson.step))
            case tutor.Line():
                return self._line(message)
            case tutor.Aside():
                return Outgoing(kind=Kind.NOTICE, body=talk.aside(message, self.language))
            case tutor.Note():
                return Outgoing(kind=Kind.NOTE, body=corrections.note(message, teaching))
            case tutor.Praise():
                return Outgoing(kind=Kind.NOTICE, body=corrections.praise(message, teaching))
            case tutor.Hint():
                return Outgoing(kind=Kind.HINT, body=hints.hint(message, teaching), choices=self._shortcuts())
            case tutor.InEnglish():
                return Outgoing(kind=Kind.HINT, body=hints.in_english(message, teaching))
            case WordHelp():
                return Outgoing(kind=Kind.HINT, body=hints.word_help(message, teaching), choices=self._shortcuts())
            case tutor.Explanation():
                shown = message.but(goal=None) if self.scene.is_free else message
                return Outgoing(kind=Kind.HINT, body=hints.explanation(shown, teaching, self.reads_chinese))
            case tutor.Coaching():
                return Outgoing(kind=Kind.HINT, body=hints.coaching(message, teaching))
            case tutor.MovedOn():
                return Outgoing(kind=Kind.NOTICE, body=hints.moved_on(message, teaching))
            case tutor.Marked():
                stage, variant = self.scene.stage(message.key), self.lesson.turns
                return Outgoing(kind=Kind.NOTICE, body=drills.verdict(stage, message, teaching, variant=variant))
            case tutor.Listened():
                body = monologues.listened(self.scene, message, self.language)
                return Outgoing(kind=Kind.NOTICE, body=body, choices=() if message.monologue.is_over else self._done())
            case tutor.Summary():
                body = drills.result(self.scene, message, teaching) if is_light else summary.summary(message, teaching)
                advice = AdviceWanted(seed=self.lesson.seed, language=teaching)
                return Outgoing(kind=Kind.SUMMARY, body=body, by_model=bool(message.critique), advice_wanted=advice)

    def _line(self, line: tutor.Line) -> Outgoing:
        starter = talk.starter(self.lesson) if line.goal and not self.scene.test else ()
        subtitle = scene.subtitle(line, self.lesson) if self.subtitles and not self.scene.test else None
        return Outgoing(
            kind=Kind.LINE,
            body=rich(line.text),
            speaker=self.lesson.talk.part or self.scene.roles.agent.name.en,
            footer=lines(subtitle, starter, scene.line_footer(line, self.language)),
            choices=self._shortcuts() if line.goal else (),
            by_model=line.by_model,
            voice=VoiceReply(
                text=line.text,
                level=self.lesson.level,
                voice=self.scene.roles.agent.voice,
                authored=not line.by_model,
            ),
        )

    def _task(self, line: tutor.Line, stage: Stage) -> Outgoing:
        """A passage is played whatever the learner's setting for voice replies."""
        meanings = self.reads_chinese and not self.scene.test
        body = drills.task(stage, line, self.language, in_chinese=self.reads_chinese, meanings=meanings)
        voice = VoiceReply(text="", level=self.lesson.level, voice=self.scene.roles.agent.voice, authored=True)
        passage = self.scene.passage_for(stage) if line.is_repeat else stage.passage
        voices = {
            StageKind.READ: voice.but(text=stage.passage_text, asked_for=True),
            StageKind.ANSWER: voice.but(text=" ".join((*(each.en for each in passage), line.text)), hidden=True),
        }
        heading = monologues.heading(self.scene, self.lesson, self.language)
        return Outgoing(
            kind=Kind.LINE,
            body=lines(heading, body),
            footer=() if line.is_repeat else monologues.preparation(stage, self.language),
            choices=self._shortcuts(),
            voice=voices.get(stage.kind) if self.scene.plays(stage) else None,
        )

    def _card(self, line: tutor.Line, stage: Stage) -> Outgoing:
        """A passage to retell is heard, and never shown."""
        reply, lesson = self._line(line), self.lesson
        is_fresh = not (line.is_repeat or lesson.follow_ups)
        footer = lines(
            monologues.heading(self.scene, lesson, self.language),
            monologues.card(stage, lesson, self.language),
            monologues.preparation(stage, self.language) if is_fresh else None,
        )
        if stage.passage and reply.voice and not lesson.follow_ups:
            reply = reply.but(voice=reply.voice.but(text=stage.passage_text, hidden=True, authored=True))
        return reply.but(footer=footer)

    def _done(self) -> Choices:
        _ = translator(self.language)
        done = Choice(label=_("✅ I've finished"), command="/skip", moment=moment(self.lesson))
        return ((done,),) if self.buttons else ()

    def _shortcuts(self) -> Choices:
        """Worth having as buttons; as text under every line they would be noise."""
        _ = translator(self.language)
        shortcuts = {"/hint": _("💡 Hint"), "/translate": _("🔎 Translate"), "/skip": _("⏭ Skip")}
        if self.scene.test or self.scene.kind_of(self.lesson.step) in (StageKind.READ, StageKind.ANSWER):
            hint = {} if self.scene.test else {"/hint": shortcuts["/hint"]}
            shortcuts = {"/repeat": _("🔊 Again"), **hint, "/skip": shortcuts["/skip"]}
        row = tuple(Choice(label=label, command=name, moment=moment(self.lesson)) for name, label in shortcuts.items())
        return (row,) if self.buttons else ()
