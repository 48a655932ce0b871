import pytest

from tutor.understanding.requests.roles import wants_the_other_part


@pytest.mark.parametrize(
    ("words", "has_begun", "is_wanted"),
    [
        ("let me be the doctor", True, True),
        ("我们可以换角色吗", True, True),
        ("我想练跟病人说话", False, True),
        ("I need to practise talking to patients", False, True),
        ("I talk to patients all day", True, False),
        ("I am a doctor too", True, False),
        ("I'm the doctor's friend", True, False),
        ("I want to change roles", True, False),
        ("我想练跟医生说话", False, False),
    ],
)
def test_a_wish_for_the_other_part(catalogue, words, has_begun, is_wanted):
    assert wants_the_other_part(words, catalogue.scenes["doctor"].roles, has_begun=has_begun) is is_wanted
