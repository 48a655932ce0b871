import pytest
from wordfreq import zipf_frequency

from tutor.text.frequencies import zipf


@pytest.mark.parametrize("english", ["the", "Receipt", "don't", "ice cream", "well-known", "U.S.", "recieptt", ""])
def test_a_frequency_is_wordfreqs_own(english):
    assert zipf(english) == pytest.approx(zipf_frequency(english, "en", "small"), abs=0.011)
