import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenarios.terms import ErrorType
from tutor.engines.offline.grammar.edits import KINDS
from tutor.lesson.assessment import Mistake
from tutor.questions import notes, word_forms
from tutor.questions.plain_questions import stands_alone
from tutor.questions.queries import as_tagged, read
from tutor.text.words import has_chinese


@pytest.mark.parametrize(
    ("question", "aspect", "terms"),
    [
        ("what does medium rare mean", "meaning", ["medium rare"]),
        ("what does opposite mean?", "meaning", ["opposite"]),
        ("Teacher, what means fancy", "meaning", ["fancy"]),
        ("medium rare 是什麼意思啊", "meaning", ["medium rare"]),
        ("how is say different from tell?", "difference", ["say", "tell"]),
        ("用 a 还是 the", "difference", ["a", "the"]),
        ("is I want steak rude", "tone", ["I want steak"]),
        ("can I say “two waters”?", "check", ["two waters"]),
        ("这句话对吗", "check", []),
        ("why use the", "why", ["the"]),
        ("why was that wrong?", "why", []),
        ("I don't understand why", "why", []),
        ("how to read this word", "sound", []),
        ("七分熟用英语怎么说", "english", ["七分熟"]),
        ("那过去式呢", "verb_forms", []),
        ("what about lend", None, ["lend"]),
    ],
)
def test_a_question_shows_what_it_asks_and_about_what(question, aspect, terms):
    query = read(question)
    assert (query.aspect, list(query.terms)) == (aspect, terms)


@given(st.lists(st.sampled_from(["why", "is", "or", "mean", "the", "'", "“", "?", "go", "为什么", "怎么说", "呢"])))
def test_no_term_is_blank(pieces):
    assert all(term.strip() for term in read(" ".join(pieces)).terms)


def test_every_kind_of_error_has_a_note_with_a_spare_example():
    named = {kind for note in notes.notes().values() for kind in note.kinds}
    assert named <= set(KINDS)
    assert {note.type for note in notes.notes().values()} >= set(ErrorType)
    for kind in KINDS.values():
        note = notes.on_mistake(Mistake(type=kind.type, start=0, wrong="x", right="y", reason=kind.reason))
        assert len(note.examples) >= 2


def test_every_note_is_in_both_languages():
    for note in notes.notes().values():
        assert all(has_chinese(text.zh) and not has_chinese(text.en) for text in (note.text, *note.examples)), note.id


def test_a_correction_finds_the_note_on_its_two_words():
    since = Mistake(type=ErrorType.PREPOSITION, start=0, wrong="since", right="for")
    assert notes.on_mistake(since.but(reason=KINDS["time_preposition"].reason)).id == "since_for"
    mistake = Mistake(type=ErrorType.WORD_CHOICE, start=0, wrong="borrow me", right="lend me")
    assert notes.on_mistake(mistake).id == "borrow_lend"


def test_a_form_is_right_or_not_given():
    assert word_forms.verb_forms("gave up")[:3] == ("give up", "gave up", "given up")
    assert word_forms.verb_forms("wake")[1:3] == ("woke", "woken")
    assert word_forms.plural("knife") == ("knife", "knives")
    assert word_forms.degrees("expensive")[1] == "more expensive"
    assert not any((word_forms.verb_forms("steak"), word_forms.degrees("free"), word_forms.degrees("daughter")))


@pytest.mark.parametrize(
    "text",
    [
        "much and many how to use",
        "do british people say gonna",
        "will vs going to??",
        "a or an?",
        "why in not at",
        "my teacher said two bag is ok, why wrong?",
        "would like 后面加to还是ing",
        "some和any怎么用啊",
        "in on at 老分不清 讲讲呗",
        "I am agree 这么说对吗",
        "please放句首还是句尾",
        'Why you say "on foot" not "by foot"?',
        'is "push back" too blunt to say to a director?',
        "Could you give me a more idiomatic way of putting that?",
        "我是问whole什么意思",
        "啥叫deposit",
        "fare这个词没学过",
        "sorry, aisle mean what",
        "i dont know this word luggage",
        "meaning receipt pls",
    ],
)
def test_a_question_about_english_is_known_by_its_form(text):
    assert stands_alone(text, read(text))


@pytest.mark.parametrize(
    "text",
    [
        "I like 火锅 best",
        "我要steak和salad",
        "cash or card?",
        "window 还是 aisle",
        "How do I use the card?",
        "I mean coffee",
        "no, I mean tea",
        "I don't understand maths",
        "My boss is mean",
        "为什么没有latte",
        "不好意思 latte",
        "Minecraft很有意思",
        "I feel tense",
        "what is the deposit?",
        "I like Word",
        "I like Chinese food",
        "I study in Chinese school",
    ],
)
def test_what_may_be_said_to_the_role_is_left_to_it(text):
    assert not stands_alone(text, read(text))


@pytest.mark.parametrize(
    ("question", "tagged", "meant"),
    [
        ("坐了一整天的车，这句怎么说", ("坐", "的车"), ("坐了一整天的车",)),
        ("筷子和勺子怎么说", ("筷子", "勺子"), ("筷子", "勺子")),
        ("筷子，勺子怎么说", ("筷子", "勺子"), ("筷子", "勺子")),
        ("对了 七分熟英语怎么说", ("了", "七分熟"), ("七分熟",)),
        ("是我儿媳妇，儿媳妇怎么说", ("是我儿媳妇", "儿媳妇"), ("儿媳妇",)),
    ],
)
def test_a_chinese_phrase_is_asked_about_whole(question, tagged, meant):
    assert as_tagged(question, read(question), "english", tagged).terms == meant


@pytest.mark.parametrize(
    ("question", "detail", "marked", "terms"),
    [
        (
            "take it with a pinch of salt 什么意思",
            "meaning",
            ("take", "pinch", "salt"),
            ("take it with a pinch of salt",),
        ),
        ("what are oat and soy?", "meaning", ("oat", "soy"), ("oat", "soy")),
        ("She go there by bus 这句对吗", "check", ("go there",), ("She go there by bus",)),
        ("Sorry, “he like it” is right?", "check", ("like",), ("he like it",)),
        ("医院怎么拼来着", "spelling", (), ("医院",)),
    ],
)
def test_what_the_tagger_clips_is_asked_about_whole(question, detail, marked, terms):
    assert as_tagged(question, read(question), detail, marked).terms == terms
