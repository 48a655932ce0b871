"""What a report may claim, with a model that is pleased by anything."""

import json
import re

import pytest

from storage import personal_data, retention
from tests.support.candidates import LIBRARY_1, LIBRARY_2, MEMORISED, Candidate
from tests.support.people import choice

pytestmark = pytest.mark.models

CARD = "/exam ielts_study_place 2"
TALK = f"{LIBRARY_1} {LIBRARY_2}"
SEAT = "Not really, because before the final exams I must get up at six to find a seat in the library."
BETTER = TALK.replace("roommate go", "roommate goes").replace("very big", "huge")


def pleased(score=7, quote="find a seat", **more):
    criteria = ("fluency", "vocabulary", "grammar")
    marks = [{"criterion": each, "score": score, "quote": quote, "comment": "Well done."} for each in criteria]
    return {"marks": marks, "answer": 1, "better": BETTER, "step": "I mended a verb."} | more


@pytest.fixture
async def candidate(with_model, model_api):
    model_api.will_always("listen", {"intent": "answer", "points": [0, 1, 2, 3]})
    model_api.will_always("examine", pleased())
    candidate = Candidate(with_model)
    await candidate.says(CARD)
    return candidate


def estimates(report):
    return [float(high) for high in re.findall(r"stimate: [\d.]+–([\d.]+)", report.text)]


async def test_a_model_words_the_follow_up_and_its_marks_become_ranges(candidate, model_api):
    question = "Which games do your friends ask you to play?"
    model_api.will("listen", {"intent": "answer", "points": [0, 1], "question": question})
    assert question in (await candidate.tells(f"{TALK} That's all.")).text
    report = await candidate.tells("Mostly card games, although I never find a seat at their table, and I always lose.")
    print(report.text)
    assert question in model_api.prompts("listen")[-1]
    assert report.text.count("Estimate: 6.5–7.5 / 9") == 3
    assert "Overall" not in report.text
    assert "It is a huge building" in report.text
    assert not model_api.requests["speak"]


async def test_typed_answers_get_no_mark_for_fluency(candidate):
    await candidate.says(f"{TALK} That's all.")
    report = await candidate.says(SEAT)
    assert len(estimates(report)) == 2
    assert "Fluency and coherence\nWords:" in report.text
    assert "Pronunciation\n" not in report.text


@pytest.mark.parametrize(
    ("talk", "why"),
    [
        (MEMORISED, "doesn't seem to answer"),
        ("Basketball is an exciting sport. Two teams try to throw a ball through a hoop, and I never miss a match. "
         "My favourite player scored forty points last night, and the fans went wild.", "doesn't seem to answer"),
        ("I like to study in the library because it is quiet. " * 12, "repeats"),
        ("Describe a place where you like to study. Where it is, what it is like, when you go there.", "repeats"),
        ("I like to study in the library because it is very quiet and 我每天晚上都去那里看书", "Chinese"),
        ("Um, uh, well.", "next to nothing"),
    ],
)  # fmt: skip
async def test_these_never_score_whatever_the_model_says(candidate, model_api, talk, why):
    model_api.will_always("examine", pleased(9))
    report = await candidate.tells(f"{talk} That's all.", pace=140)
    assert why in report.text
    assert estimates(report) == []
    assert "You covered" not in report.text


async def test_nor_do_silence_and_plain_chinese(candidate):
    assert "didn't hear any words" in (await candidate.tells("")).text
    assert "in English" in (await candidate.tells("我喜欢在图书馆学习，因为那里很安静。")).text
    assert "no answers to report on" in (await candidate.says("/skip")).text


async def test_one_memorised_speech_holds_a_whole_part_down(candidate, model_api):
    model_api.will_always("examine", pleased(9, quote="it is bright and quiet"))
    await candidate.says("/exam ielts_study_place 3")
    schools = (
        "In the future schools will use computers and robots for most lessons, and students will learn at their own "
        "speed. There will be fewer exams, I hope, and more projects, although children will always need a classroom."
    )
    for answer in (LIBRARY_1, MEMORISED, "/skip", schools):
        report = await (candidate.says if answer == "/skip" else candidate.tells)(answer)
    assert 0 < max(estimates(report)) <= 5
    assert "grandmother" not in model_api.prompts("examine")[0]


async def test_a_mark_with_made_up_evidence_and_a_rewrite_of_something_else_are_dropped(candidate, model_api):
    model_api.will_always("examine", pleased(quote="a plethora of tomes", better=MEMORISED))
    await candidate.tells(f"{TALK} That's all.")
    report = await candidate.tells(SEAT)
    assert estimates(report) == []
    assert "grandmother" not in report.text


async def test_a_second_try_is_compared_with_the_first_and_mistakes_become_cards(services):
    candidate = Candidate(services)
    await candidate.says(CARD)
    await candidate.tells(f"{LIBRARY_1} That's all.", pace=80)
    first = await candidate.tells(SEAT, pace=80)
    assert estimates(first) == []
    await candidate.taps(choice(first, "Try again: Long turn"))
    await candidate.tells(f"{BETTER} That's all.")
    second = (await candidate.tells(SEAT)).text
    assert re.search(r"Words a minute: 7\d → 10\d", second)
    assert "Errors found: 1 → 0" in second
    assert "Errors that I'm sure of" not in second
    assert "roommate" in (await candidate.says("/review")).text


async def test_tries_hold_no_words_and_are_exported_lapse_and_go_with_the_learner(candidate):
    db = candidate.services.database.pool

    async def stored():
        return await db.fetchval("SELECT count(*) FROM exam_tries")

    async def tries():
        await candidate.says(CARD)
        await candidate.tells(f"{TALK} That's all.")
        await candidate.tells(SEAT)

    await tries()
    rows = await personal_data.rows_about(db, await db.fetchval("SELECT id FROM learners"))
    assert json.loads(rows["exam_tries"])[0]["figures"]["estimates"]["grammar"] == [6.5, 7.5]
    assert "dormitory" not in rows["exam_tries"] + rows["results"]
    candidate.services.now.advance(days=401)
    await retention.delete_lapsed(db, candidate.services.now())
    assert await stored() == 0
    await tries()
    assert await stored() == 1
    await candidate.confirms("/forget")
    assert await stored() == 0
