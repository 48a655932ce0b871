import random

import numpy as np
from sentencepiece import SentencePieceProcessor

from tutor.resources.model_files import hub_file
from tutor.text.multilingual import MOST_TOKENS, REPOSITORY, multilingual_encoder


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


def test_a_text_is_cut_as_sentencepiece_cuts_it():
    theirs = SentencePieceProcessor(model_file=str(hub_file(REPOSITORY, "sentencepiece.bpe.model")))
    parts = [*"aoh哈。.! \n\0\u200b\u0301ﬁ㍿😀🫨𠮷Ａ▁…01", "<s>", " I'd like", "咖啡", " internationalisation"]
    chance = random.Random(1)
    for _ in range(2000):
        text = "".join(chance.choice(parts) * chance.choice([1, 1, 2, 7]) for _ in range(chance.randrange(12)))
        places = theirs.encode(text, return_type="offset_mapping")["offsets"]
        expected = [(number, *place) for number, place in zip(theirs.encode(text), places, strict=True)]
        assert multilingual_encoder()._cutter.cut(text) == expected
