import pytest

from scenarios.terms import ErrorType, Level
from tutor.lesson.actions import Begin
from tutor.lesson.assessment import Mistake
from tutor.lesson.policy.decide import new_lesson
from tutor.lesson.state import Correction, Credit, Outcome
from tutor.profile.placement import placed_level, placement_scene


@pytest.mark.parametrize(
    ("weekend", "level"),
    [
        ("On Saturday I worked night shift, and Sunday I slept whole day and cooked dinner for my son.", Level.A2),
        ("I worked night shift, slept whole day.", Level.A1),
    ],
)
def test_two_errors_weigh_less_in_a_longer_answer(weekend, level):
    scene = placement_scene()
    mistakes = tuple(
        Mistake(type=ErrorType.ARTICLE, start=weekend.index(word), wrong=word, right=f"the {word}")
        for word in ("night", "whole")
    )
    answers = Outcome(credit=Credit.ALONE, answer="I am Li."), Outcome(credit=Credit.ALONE, answer=weekend)
    outcomes = dict(zip((each.id for each in scene.stages), (*answers, Outcome(credit=Credit.SKIPPED)), strict=False))
    lesson = new_lesson(scene, Begin(level=Level.A2, seed=0))
    assert (
        placed_level(lesson.but(outcomes=outcomes, corrections=(Correction(said=weekend, mistakes=mistakes),))) is level
    )
