"""The library's scenes are ample. An author's may be the barest that the format allows."""

import json

import pytest

from tests.support.authoring import drafted, stage

ODD_TEXTS = ["Yes", "你好", "...", "42", "😀", "{0} {name} %s <b>", "/end", "a " * 300]


@pytest.mark.models
@pytest.mark.parametrize("text", ODD_TEXTS, ids=lambda text: ascii(text[:8]))
async def test_one_stage_with_one_odd_example_plays_to_its_end(learner, log, text):
    only = stage("end", text, text, text) | {"starter": text}
    everywhere = dict.fromkeys(("title", "setting", "closing"), text)
    extras = {
        "vocabulary": {"must": {text: text}},
        "patterns": [text],
        "answers": [{"questions": [text], "answer": text}],
    }
    scene = drafted(scene_id="odd", stages=[only], **everywhere, **extras)
    await learner.uploads("odd.json", json.dumps(scene).encode())
    for turns in (["/translate", *["/hint"] * 4], ["Where is it?"], ["I want a card."], ["我想办卡"], ["Yes"]):
        assert (await learner.says("/scene odd")).stage == "end"
        for said in turns:
            assert await learner.says(said)
    await learner.says("/scene odd")
    assert "summary" in (await learner.says("/skip")).kinds
    assert "failed" not in log.getvalue()
