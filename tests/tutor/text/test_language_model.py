import math

import pytest

pytestmark = pytest.mark.models


def test_the_converted_model_knows_a_stock_phrase(model):
    [scores] = model.log_probabilities([model.encode("She lives in the United States of America")])
    assert scores[-1] > math.log(0.5)


def test_texts_scored_together_do_not_see_each_other(model):
    texts = [model.encode(text) for text in ("I have two bags.", "I have a cold today.", "Where is it?")]
    for text, together in zip(texts, model.log_probabilities(texts), strict=True):
        # Not exact: a sum in another order can round to the next 8-bit step.
        assert together == pytest.approx(model.log_probabilities([text])[0], abs=0.75)
