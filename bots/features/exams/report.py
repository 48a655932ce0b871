"""The report on a paper, under its exam's own headings. Each line is a count, a quotation or a stated estimate."""

from collections.abc import Callable
from dataclasses import dataclass
from textwrap import shorten

from bots.base.locales import N_, translator
from bots.base.rich_text import Rich, bold, fill, italic, join, lines, paragraphs, rich
from bots.chat.events import SceneFinished
from bots.chat.presenting import drills, monologues, summary
from bots.chat.presenting.corrections import model_sentence, reason
from bots.chat.presenting.monologues import FLAWS, clock, part_name
from scenarios.schema import Exam, StageKind
from scenarios.terms import Language
from tutor.exams import marks
from tutor.exams.evidence import Figures, Wording, lacks_support, tasks_in
from tutor.exams.formats import FORMATS, WHOLE, paper_and_part
from tutor.lesson.monologue import Monologue
from tutor.lesson.opinion import CRITERIA, Criterion
from tutor.lesson.policy.long_turn import ENOUGH
from tutor.lesson.state import Credit
from tutor.text.words import sentences, words

_NAMES = {
    Criterion.FLUENCY: N_("Fluency and coherence"),
    Criterion.VOCABULARY: N_("Lexical resource"),
    Criterion.GRAMMAR: N_("Grammatical range and accuracy"),
    Criterion.ACCURACY: N_("Accuracy and range"),
    Criterion.LENGTH: N_("Length and coherence"),
    Criterion.FLEXIBILITY: N_("Flexibility and appropriateness"),
}
_MOST_LISTED = 8
_MOST_VOID_LISTED = 4
_OVERUSED = 6
_NOTICEABLE_PAUSE = 2
_QUOTE = 110


@dataclass(frozen=True)
class Report:
    exam: Exam
    finished: SceneFinished
    by_part: dict[int, Figures]
    wording: Wording
    before: Figures | None
    """Their last try at the same thing."""
    language: Language

    def text(self) -> Rich:
        improved, quoted = self._improved()
        result = self.finished.summary
        others = result.but(corrections=tuple(each for each in result.corrections if each.said not in quoted))
        return paragraphs(
            self._heading(),
            self._comparison(),
            self._void_answers(),
            *(self._part(part) for part in self.by_part if part != WHOLE),
            *(self._criterion(each) for each in CRITERIA[self.exam] if self._figures.words),
            improved,
            self._sample(below=ENOUGH if improved else 1),
            summary.corrections(others, self.language),
        )

    @property
    def _(self) -> Callable[[str], str]:
        return translator(self.language)

    @property
    def _figures(self) -> Figures:
        return self.by_part[WHOLE]

    @property
    def _answers(self) -> dict[str, Monologue]:
        """Those that count."""
        return {key: each for key, each in self.finished.lesson.monologues.items() if not each.flaw}

    def _heading(self) -> Rich:
        _, scene, figures = self._, self.finished.scene, self._figures
        part = paper_and_part(scene)[1]
        title = join(
            " · ", (bold(scene.title.say(self.language)), part_name(scene, part, self.language) if part else None)
        )
        is_typed = any(not each.spoken_words for each in self._answers.values()) and not figures.is_spoken
        return lines(
            fill("🏁 {title}", title=title),
            None if self.finished.summary.completed else _("You stopped before the end."),
            self._estimate(is_whole=self.finished.summary.completed and not part),
            _("⌨️ Typed answers can't be judged for fluency or pronunciation.") if is_typed else None,
        )

    def _estimate(self, *, is_whole: bool) -> Rich:
        _, found = self._, self._figures.estimates
        if not found:
            is_too_little = self.finished.summary.opinion and self.finished.summary.opinion.views
            too_little = _("No estimate: too little of what you said answers the questions.")
            return italic(too_little if is_too_little else _("No score here, only what I could count in your answers."))
        together = marks.overall(self.exam, found) if is_whole else None
        return lines(
            fill(_("Overall estimate: {range}"), range=bold(self._range(together))) if together else None,
            italic(_("Estimates are an AI's, from the transcript, without pronunciation. They are no official score.")),
        )

    def _range(self, estimate: marks.Range) -> str:
        return f"{_span(estimate)} / {FORMATS[self.exam].top}"

    def _comparison(self) -> Rich:
        _, before, now = self._, self.before, self.by_part[paper_and_part(self.finished.scene)[1]]
        if before is None:
            return ()
        rows = zip(_compared(before), _compared(now), strict=True)
        changes = [f"{_(name)}: {old} → {new}" for (name, old), (_name, new) in rows if old and new]
        changes += [
            f"{_(_NAMES[each])}: {_span(before.estimates[each])} → {_span(estimate)}"
            for each, estimate in now.estimates.items()
            if each in before.estimates
        ]
        return _section(_("Last try → this try"), *changes)

    def _void_answers(self) -> Rich:
        _ = self._
        void = [(key, each.flaw) for key, each in self.finished.lesson.monologues.items() if each.flaw]
        listed = (f"• {self._question(key)} {_(FLAWS[flaw])}" for key, flaw in void[:_MOST_VOID_LISTED])
        return _section(_("⚠️ Answers that earn nothing: {count}").format(count=len(void)), *listed)

    def _question(self, key: str) -> str:
        scene, talk = self.finished.scene, self.finished.lesson.monologues[key]
        if talk.is_long:
            return f"“{shorten(scene.stage(key).goal.en, _QUOTE, placeholder=' …')}”"
        return f"“{sentences(talk.asked)[-1]}”"

    def _part(self, part: int) -> Rich:
        """Its tasks with set answers, and its talks too where the exam has no criteria to list them under."""
        scene, language, figures = self.finished.scene, self.language, self.by_part[part]
        keys = tasks_in(scene, self.finished.lesson, part)
        marked = [each for each in self.finished.summary.tasks if each.key in keys and each.key in scene.steps]
        to_go_over = [
            drills.reviewed(scene, each, scene.level, language)
            for each in marked
            if (kind := scene.kind_of(each.key)) is StageKind.READ
            or (kind.is_drill and each.credit is not Credit.ALONE)
        ]
        right, asked = figures.right_answers
        counted = fill(self._("Right: {count} of {total}"), count=right, total=asked) if asked else None
        talks = () if CRITERIA[self.exam] or not figures.words else (self._delivery(), *self._points())
        return _section(part_name(scene, part, language), counted, *to_go_over, *talks)

    def _criterion(self, criterion: Criterion) -> Rich:
        _, opinion = self._, self.finished.summary.opinion
        evidence = {
            Criterion.FLUENCY: (*self._flow(), *self._points()),
            Criterion.VOCABULARY: self._vocabulary(),
            Criterion.GRAMMAR: self._grammar(),
            Criterion.ACCURACY: (*self._vocabulary(), *self._grammar()),
            Criterion.LENGTH: self._flow(),
            Criterion.FLEXIBILITY: (self._answered(), *self._points()),
        }[criterion]
        estimate = self._figures.estimates.get(criterion)
        view = opinion.views[criterion] if opinion and estimate else None
        return _section(
            _(_NAMES[criterion]),
            fill(_("Estimate: {range}"), range=self._range(estimate)) if estimate else None,
            f"“{view.quote}” {view.comment}" if view else None,
            *evidence,
        )

    def _delivery(self) -> Rich:
        each = self._figures
        return monologues.delivery(each.words, each.spoken_words, each.seconds, each.pauses, self.language)

    def _flow(self) -> tuple[Rich | None, ...]:
        _, wording, answers = self._, self.wording, self._answers.values()
        brief = [each for each in answers if each.fullness < ENOUGH and not each.is_long and lacks_support(each)]
        long_turn = _("Your long turn took {used} of the {limit} allowed.")
        too_brief = _("Short answers, with room for a reason or an example: {count}, such as “{answer}”")
        return (
            self._delivery(),
            fill(_("Longest pause: {seconds} s."), seconds=round(wording.longest_pause))
            if wording.longest_pause >= _NOTICEABLE_PAUSE
            else None,
            fill(_("Fillers such as “um”: {count}."), count=wording.fillers) if wording.fillers else None,
            *(
                fill(long_turn, used=clock(each.seconds), limit=clock(each.limit))
                for each in answers
                if each.is_long and each.spoken_words == len(each.words)
            ),
            fill(too_brief, count=len(brief), answer=min(brief, key=lambda each: each.fullness).text)
            if brief
            else None,
            _listed(_("Linking words: {words}"), wording.links)
            or rich(_("Try joining your ideas with because, although or for example.")),
        )

    def _points(self) -> list[Rich]:
        return [monologues.points(self.finished.scene, key, each, self.language) for key, each in self._answers.items()]

    def _answered(self) -> Rich:
        counts = {"count": len(self._answers), "total": len(self.finished.lesson.monologues)}
        return fill(self._("You took up {count} of {total} questions and turns."), **counts)

    def _vocabulary(self) -> tuple[Rich | None, ...]:
        _, (word, times) = self._, self.wording.most_used or ("", 0)
        return (
            fill(_("Different words: {count}."), count=self._figures.different_words),
            _listed(_("Less common ones: {words}"), self.wording.less_common),
            fill(_("You used “{word}” {count} times."), word=word, count=times) if times >= _OVERUSED else None,
        )

    def _grammar(self) -> tuple[Rich | None, ...]:
        """To have found no error shows nothing, so that is not reported."""
        _, errors = self._, self._figures.errors
        count, sentence = len(self.wording.complex_sentences), self.wording.sound_one
        quoted = _("Sentences with a subordinate clause: {count}, such as “{sentence}”")
        counted = quoted if sentence else _("Sentences with a subordinate clause: {count}.")
        return (
            fill(_("Errors that I'm sure of: {count}. There may be others."), count=errors) if errors else None,
            fill(counted, count=count, sentence=sentence or "")
            if count
            else rich(_("Try some longer sentences, with because, when or which.")),
        )

    def _improved(self) -> tuple[Rich, list[str]]:
        """With the corrected sentences that it shows. Without a model, only whole sentences that are surely right."""
        _, opinion, answers = self._, self.finished.summary.opinion, self._answers
        title = _("Your answer, one step better")
        if opinion and (rewrite := opinion.rewrite):
            return _section(title, self._question(rewrite.task_key), f"→ {rewrite.better}", italic(rewrite.step)), []
        sure = [each for each in self.finished.lesson.corrections if each.is_whole]
        mended = {key: [each for each in sure if each.said in answer.text] for key, answer in answers.items()}
        if (key := max(mended, key=lambda each: len(mended[each]), default=None)) and mended[key]:
            pairs = (
                lines(
                    f"• {each.said}",
                    fill("→ {right}", right=model_sentence(each)),
                    italic(reason(each.mistakes[0], self.language)),
                )
                for each in mended[key]
            )
            return _section(title, self._question(key), *pairs), [each.said for each in mended[key]]
        return (), []

    def _sample(self, *, below: float) -> Rich:
        """The paper's own answer to the question that they made least of."""
        scene, talks = self.finished.scene, self.finished.lesson.monologues
        key = min((key for key in talks if key in scene.steps), key=lambda each: talks[each].fullness, default=None)
        if key is None or self.finished.summary.opinion or talks[key].fullness >= below:
            return ()
        sample = scene.stage(key).model_answer.en
        if not talks[key].flaw and len(words(sample)) <= len(talks[key].words):
            return ()
        return _section(self._("A fuller answer, to compare with yours"), self._question(key), f"→ {sample}")


def _compared(figures: Figures) -> list[tuple[str, str | None]]:
    def out_of(counts: tuple[int, int]) -> str | None:
        return "{}/{}".format(*counts) if counts[1] else None

    has_talked, pace = figures.words or figures.points[1], figures.pace
    return [
        (N_("Words that count"), str(figures.words) if has_talked else None),
        (N_("Words a minute"), str(pace) if pace else None),
        (N_("Long pauses"), str(figures.pauses) if pace else None),
        (N_("Errors found"), str(figures.errors) if figures.words else None),
        (N_("Points covered"), out_of(figures.points)),
        (N_("Right answers"), out_of(figures.right_answers)),
        (N_("Words read clearly"), out_of(figures.words_read)),
    ]


def _span(estimate: marks.Range) -> str:
    return "{:g}–{:g}".format(*estimate)


def _listed(template: str, found: list[str]) -> Rich:
    return fill(template, words=", ".join(found[:_MOST_LISTED])) if found else ()


def _section(title: str, *items: Rich | str | None) -> Rich:
    return lines(bold(title), *items) if any(items) else ()
