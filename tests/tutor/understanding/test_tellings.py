import pytest

from tutor.understanding.tellings import Sort, telling_in


def told(text):
    return telling_in(text.lower(), text)


@pytest.mark.parametrize(
    ("text", "sort"),
    [
        ("We goed to the lake", Sort.DID),
        ("Yesterday he eat my lunch", Sort.HAPPENED),
        ("A wasp bit my finger", Sort.HAPPENED),
        ("I am married", Sort.OTHER),
        ("I'd like to learn the cello", Sort.WISH),
        ("My aunt is selling her shop", Sort.AHEAD),
        ("I don't like onions", Sort.FEELING),
        ("I like it because my mum made it", Sort.LIKING),
        ("People should walk more", Sort.OPINION),
        ("It is sunny. I usually walk to work. Nice!", Sort.HABIT),
        ("I told you that", Sort.OTHER),
    ],
)
def test_the_last_whole_sentence_gives_the_sort(text, sort):
    assert told(text).sort is sort


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("My little sister is six", "your sister"),
        ("I have a hamster", "your hamster"),
        ("She works at night", "her"),
        ("I like pandas very much", "pandas"),
        ("We went to the Summer Palace", "the Summer Palace"),
        ("I like panda", ""),
        ("We went to Summer Palace", ""),
        ("I called my sister", ""),
        ("My sister's car is old", ""),
        ("My mother-in-law is strict", ""),
        ("We meet on Friday", ""),
    ],
)
def test_a_name_is_given_back_only_if_it_is_good_english(text, name):
    assert told(text).name == name
