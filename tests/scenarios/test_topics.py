from itertools import chain

from scenarios.terms import Level
from scenarios.topics import asked_anywhere, exchanges, following, free_talk
from tutor.text.decency import is_unfit_for_role
from tutor.text.words import has_chinese


def test_every_topic_has_easy_and_harder_questions_and_somewhere_to_go():
    scene = free_talk()
    assert scene.is_free and len(scene.stages) >= 30
    for stage in scene.stages:
        levels = {level for task in (stage, *stage.follow_ups) for level in task.lines}
        assert {Level.A1, Level.B1} <= levels and len(stage.follow_ups) >= 3, stage.id
        assert scene.after(stage) is not None and any(map(has_chinese, stage.cues)), stage.id


def test_every_question_has_chinese_a_starter_and_an_example():
    of_no_topic = chain(asked_anywhere().values(), *following().values(), *(each.questions for each in exchanges()))
    for task in (*free_talk().tasks, *of_no_topic):
        assert "..." in task.starter.en, task.starter
        for text in (*task.lines.values(), *task.examples):
            assert has_chinese(text.zh) and not has_chinese(text.en) and not is_unfit_for_role(text.en), text
            assert "[" not in text.en and "{" not in text.zh, text


def test_only_a_question_that_waits_for_a_word_has_a_blank_for_one():
    blanks = [task for task in free_talk().tasks if any("{" in line.en for line in task.lines.values())]
    assert blanks and all(task.mentions for task in blanks)


def test_every_exchange_has_examples_of_its_own_and_leads_to_a_topic_that_there_is():
    heard = [text.lower() for each in exchanges() for text in set(each.heard)]
    assert {text for text in heard if heard.count(text) > 1} == set()
    for each in exchanges():
        assert len(each.heard) >= 4 and each.topic in (None, *free_talk().steps), each.name
        assert all(has_chinese(reply.zh) and not has_chinese(reply.en) for reply in each.replies), each.name
