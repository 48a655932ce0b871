from random import Random

import lemminflect

from tutor.resources.word_tables import WordTable
from tutor.text.inflections import _lemmas, inflections, lemmas


def test_the_tables_say_what_the_library_says():
    sample = Random(0).sample(sorted(_lemmas()), 1000)
    for word in (*sample, "be", "is", "can", "Went", "CHILDREN", "I", "", "xyzzy", "咖啡"):
        assert list(lemmas(word).items()) == list(lemminflect.getAllLemmas(word).items())
        for part in ("VERB", "NOUN", "ADJ", "ADV"):
            assert inflections(word, part) == lemminflect.getAllInflections(word, upos=part)


def test_a_table_has_its_words_and_no_others(tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.resources.model_files.user_cache_path", lambda _: tmp_path)
    entries = {"tea": "茶", "teas": ["茶"], "茶": 1}
    table = WordTable("drinks", "lemminflect", lambda: entries)
    assert dict(table) == entries
    for other in ("te", "", "tea\0", "tea\xff", "\ud83d", "tea "):
        assert other not in table
        assert table.get(other) is None
