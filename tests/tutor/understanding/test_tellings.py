import pytest

from tutor.understanding import small_talk
from tutor.understanding.tellings import Form, telling_in


def told(text):
    return telling_in(small_talk.read(text))


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("We goed to the lake", Form.STORY),
        ("Yesterday he eat my lunch", Form.STORY),
        ("A wasp bit my finger", Form.STORY),
        ("I am married", Form.OTHER),
        ("My aunt is going to sell her shop", Form.PLAN),
        ("I don't like onions", Form.DISLIKE),
        ("I like it because my mum made it", Form.LIKING),
        ("People should walk more", Form.OPINION),
        ("It rained. My aunt is a vet. Nice!", Form.SOMEONE),
        ("I told you that", Form.OTHER),
    ],
)
def test_the_last_whole_sentence_gives_the_form(text, form):
    assert told(text).form is form


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("My little sister is six", "your sister"),
        ("I like pandas very much", "pandas"),
        ("I like panda", ""),
        ("I called my sister", ""),
        ("My sister's car is old", ""),
        ("My mother-in-law is strict", ""),
        ("We meet on Friday", ""),
    ],
)
def test_a_name_is_given_back_only_if_it_is_good_english(text, name):
    assert told(text).name == name
