"""What a model thinks of a whole exam paper. `tutor/exams/marks.py` decides how much of it is believed."""

from scenarios.schema import Exam
from scenarios.terms import Named, Value


class Criterion(Named):
    FLUENCY = "fluency"
    VOCABULARY = "vocabulary"
    GRAMMAR = "grammar"
    ACCURACY = "accuracy"
    LENGTH = "length"
    FLEXIBILITY = "flexibility"


_CET = (Criterion.ACCURACY, Criterion.LENGTH, Criterion.FLEXIBILITY)
CRITERIA: dict[Exam, tuple[Criterion, ...]] = {
    Exam.IELTS: (Criterion.FLUENCY, Criterion.VOCABULARY, Criterion.GRAMMAR),
    Exam.CET4: _CET,
    Exam.CET6: _CET,
    Exam.ZHONGKAO: (),  # its marks are for right answers and points, which are counted
}


class View(Value):
    score: float
    quote: str
    """The learner's own words."""
    comment: str


class Rewrite(Value):
    task_key: str
    better: str
    step: str
    """What was changed."""


class Opinion(Value):
    views: dict[Criterion, View] = {}
    rewrite: Rewrite | None = None
