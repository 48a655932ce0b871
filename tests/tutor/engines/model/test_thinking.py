import pytest

from tutor.engines.model.thinking import part

WRAPPINGS = [
    "<think>@</think>",
    "\n<THINKING>@</THINKING>\n\n",
    "<thought>@</thought><thought>@</thought>",
    "<seed:think>@</seed:think>",
    "<|channel>thought\n@<channel|>",
    "<|channel|>analysis<|message|>@<|end|><|start|>assistant<|channel|>final<|message|>",
    "<|begin_of_thought|>@<|end_of_thought|><|begin_of_solution|>",
    "[THINK]@[/THINK]",
    "◁think▷@◁/think▷",
    '<next_years_tag depth="2">@</next_years_tag>',
    "<思考>@</思考>",
    "<analysis>@</analysis><answer>",
]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("answer", ["Hello. A <b>loaf</b>?", '{"met": true}'])
def test_no_thinking_shows_at_any_point_of_a_stream(wrapping, answer):
    text = wrapping.replace("@", 'So {"met": false}, as 1 < 2.\n') + answer
    assert (part(text).answer, part(text).has_thinking) == (answer, True)
    for length in range(len(text)):
        assert answer.startswith(part(text[:length], finished=False).answer)


@pytest.mark.parametrize(
    "text", ["<subject> + verb, because <reason>.", "<b>Since</b> marks a start.", "I think [thought] is a noun. 1 <"]
)
def test_a_text_that_only_looks_like_tags_is_left_alone(text):
    assert (part(text).answer, part(text).has_thinking) == (text, False)


def test_an_empty_block_is_no_sign_of_thinking():
    assert not part("<think>\n\n</think>\nHello.").has_thinking
