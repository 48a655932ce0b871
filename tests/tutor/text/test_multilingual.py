import numpy as np

from tutor.text.multilingual import MOST_TOKENS, multilingual_encoder


def test_a_sentence_lies_nearest_to_its_own_translation():
    encode = multilingual_encoder().encode
    english = ["I have a headache.", "Where is the station?", "The soup is too salty."]
    chinese = ["我头疼。", "车站在哪里？", "汤太咸了。"]
    likeness = np.array([*map(encode, english)]) @ np.array([*map(encode, chinese)]).T
    assert (likeness.diagonal() > 0.8).all()
    assert (likeness[~np.eye(3, dtype=bool)] < 0.4).all()


def test_any_text_has_a_vector_and_a_long_one_is_cut():
    encoder = multilingual_encoder()
    assert all(np.isfinite(encoder.encode(text)).all() for text in ("", "\x00", "𓀀"))
    assert encoder.states("word " * 5000).shape[1] == MOST_TOKENS
