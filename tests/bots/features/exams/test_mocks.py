"""A whole mock of each exam, by voice, through the fake platforms."""

import pytest

from tests.support.candidates import ANSWERS, examining, papers, recording
from tests.support.channels import CHAT, in_terminal, on_telegram
from tests.support.wechat import USER, on_wechat

pytestmark = pytest.mark.models

IN_THE_REPORT = {
    "ielts_study_place": ["Fluency and coherence", "Lexical resource", "Your long turn took", "My sister likes bread"],
    "cet4_volunteering": ["I heard every word", "Accuracy and range", "You took up 9 of 9", "My grandfather has"],
    "cet6_remote_work": ["Answers that earn nothing: 1", "How can a manager know", "Length and coherence"],
    "zhongkao_school_garden": ["Right: 8 of 10", "Right: 2 of 2", "how they used the money → books", "His cousin."],
}


def lines_of(paper):
    stages = papers().scenes[paper].stages
    passage = next((each.passage_text for each in stages if each.kind == "read"), "")
    return [answer or passage for answer in ANSWERS[paper]]


def check(paper, during, report):
    print(*during, report, sep="\n-----\n")
    assert not any(sign in turn for turn in during for sign in ("✏️", "💡", "👍", "❌", "🏁"))
    assert [each for each in [*IN_THE_REPORT[paper], "a minute", "Pronunciation"] if each not in report] == []
    assert "stimate:" not in report


@pytest.mark.parametrize("paper", ANSWERS)
async def test_on_telegram(services, paper):
    async with on_telegram(examining(services)) as person:
        turns = [await person.says(f"/exam {paper}")]
        turns += [await person.sends(person.telegram.voice(CHAT, recording(each))) for each in lines_of(paper)]
        check(paper, turns[:-1], turns[-1])
        assert person.telegram.voices(CHAT)
        assert "Part " in await person.chooses("Try again")


@pytest.mark.parametrize("paper", ANSWERS)
async def test_on_wechat_within_its_quota(services, paper):
    async with on_wechat(examining(services)) as follower:
        await follower.says("/language en")
        turns = [await follower.says(f"/exam {paper}")]
        turns += [await follower.sends(follower.wechat.voice(USER, recording(each))) for each in lines_of(paper)]
        check(paper, turns[:-1], turns[-1])
        assert await services.database.pool.fetchval("SELECT count(*) FROM outbox WHERE held") == 0


async def test_typed_in_the_terminal_it_says_nothing_of_speech(services):
    async with in_terminal(examining(services)) as person:
        await person.says("/exam cet6_remote_work")
        report = [await person.says(each) for each in ANSWERS["cet6_remote_work"]][-1]
    print(report)
    assert "Typed answers can't be judged" in report
    assert not any(each in report for each in ("a minute", "Pauses", "Pronunciation", "long turn took"))
