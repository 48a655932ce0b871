import pytest

from scenarios.catalogue import LIBRARY
from scenarios.checker import load_scene
from scenarios.schema import Exam
from tutor.text.words import words
from tutor.understanding.points import covered

FILES = [file for exam in Exam for file in sorted((LIBRARY / exam).glob("*.yaml"))]

# Each stage's part, kind, and seconds to prepare and to speak.
FORMATS = {
    Exam.IELTS: [*[(1, "talk", 0, 30)] * 6, (2, "talk", 60, 120), *[(3, "talk", 0, 50)] * 4],
    Exam.CET4: [
        (1, "talk", 0, 20),
        (2, "read", 45, 60),
        *[(3, "talk", 0, 20)] * 2,
        (4, "talk", 45, 60),
        (5, "talk", 60, 30),
        *[(5, "talk", 0, 30)] * 3,
    ],
    Exam.CET6: [
        (1, "talk", 0, 20),
        (1, "talk", 0, 30),
        (2, "talk", 60, 90),
        *[(2, "talk", 0, 40)] * 3,
        (3, "talk", 0, 45),
    ],
    Exam.ZHONGKAO: [(1, "read", 60, 60), *[(2, "answer", 0, 10)] * 10, (3, "talk", 60, 60), *[(4, "ask", 0, 10)] * 2],
}
WORDS_TO_READ = {Exam.CET4: range(110, 131), Exam.ZHONGKAO: range(60, 91)}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_paper_keeps_to_its_exams_format(file):
    paper = load_scene(file)
    assert paper.exam == file.parent.name
    assert paper.scene_id == file.stem
    assert paper.scene_id.startswith(f"{paper.exam}_")
    assert [(stage.part, stage.kind, stage.prepare, stage.speak) for stage in paper.stages] == FORMATS[paper.exam]
    for stage in paper.stages:
        if stage.kind == "read":
            assert sum(len(words(text.en)) for text in stage.passage) in WORDS_TO_READ[paper.exam]
        elif stage.kind == "talk":
            assert len(stage.points) >= 3 if stage.speak >= 60 else len(stage.examples) >= 3


@pytest.mark.models
@pytest.mark.parametrize(
    "file", [each for each in FILES if each.parent.name == Exam.ZHONGKAO], ids=lambda file: file.stem
)
def test_set_answers_have_their_facts_and_wrong_ones_lack_them(file):
    for stage in (each for each in load_scene(file).stages if each.points):
        assert [each.en for each in stage.examples if len(covered(stage, each.en)) < len(stage.points)] == []
        assert [each for each in stage.wrong if covered(stage, each)] == []
