import textwrap
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenarios.checker import findings_in
from tutor.authoring.homework import Exercise, NotHomeworkError, make, outline
from tutor.authoring.homework.exercises import WORDS_IN_A_NOTE
from tutor.text.figures import in_words
from tutor.text.words import words

SENTENCES = (
    "My brother finds it difficult to get up in the morning.",
    "Mr. Wang's office is on the first floor, beside the library.",
    "We usually have breakfast at 7:30, and then we walk to school.",
    '"It\'s a beautiful day," said my grandmother.',
    "Last summer my family visited a well-known village in Yunnan.",
    "There are 45 students in our class.",
    "Everybody enjoyed the interesting story!",
    "My sister is 12.",
)
ENTRIES = (
    ("guitar", "ɡɪˈtɑː(r)", "n.", "吉他"),
    ("swim", "swɪm", "v. & n.", "游泳"),
    ("beautiful", "ˈbjuːtɪfl", "adj.", "美丽的"),
    ("art", "ɑːt", "n.", "美术"),
    ("play chess", "", "", "下国际象棋"),
    ("T-shirt", "ˈtiːʃɜːt", "n.", "T恤衫"),
    ("tomorrow", "təˈmɒrəʊ", "adv.", "明天"),
)
TURNS = (
    ("Jane", "Hi, Bob. What club do you want to join this term?"),
    ("Mr. Li", "I want to join a sports club, because I'm good at swimming."),
    ("Jane", "That's great! Can you play the guitar?"),
    ("Mr. Li", "No, I can't."),
)
QUESTIONS = (("Where does Tom live?", "In London."), ("What colour is the sky?", "It's blue."), ("Who are you?", ""))
NUMBERINGS = ("{}. ", "{}．", "（{}）", "{}、", "{})\t", "• ")
seeds = st.integers(0, 2**32).map(Random)


def made(text, exercise=None):
    return make(text, scene_id="work_1", level="A2", exercise=exercise)


def tasks(text, exercise=None):
    return [each.partition(" ")[2] for each in outline(made(text, exercise).scene, "en")]


def as_typed(text, random):
    """With a Chinese keyboard's marks, and a word processor's."""
    swaps = {", ": "，", "? ": "？", "! ": "！", ": ": "：", "'": "’", "fi": "ﬁ", "fl": "ﬂ ", " the ": "\xa0the  "}
    for old, new in swaps.items():
        text = text.replace(old, new) if random.random() < 0.5 else text
    return text.replace("\n", random.choice(("\n", "\r\n", " \n\n", "\u200b\n\u3000")))


def as_printed(text, random):
    lines = textwrap.wrap(text, random.randint(30, 90), break_on_hyphens=True)
    for at in range(len(lines) - 1):
        first, _, rest = lines[at + 1].partition(" ")
        if len(first) > 6 and first.isalpha() and first.islower() and lines[at][-1] != "-":
            lines[at : at + 2] = f"{lines[at]} {first[:3]}{random.choice('-­')}", f"{first[3:]} {rest}"
    lines.insert(random.randint(1, len(lines)), random.choice(("", "17", "- 17 -", "第 17 页", "www.example.com")))
    return "\n".join(lines)


def numbered(lines, random):
    numbering = random.choice(NUMBERINGS)
    return "\n".join(numbering.format(at) + line for at, line in enumerate(lines, 1))


@given(seeds)
def test_a_messy_passage_is_the_clean_one(random):
    clean = " ".join(random.choices(SENTENCES, k=random.randint(3, 20)))
    glossed = clean.replace("library", "library（图书馆）").replace("village ", "village 村庄 ")
    assert made(as_typed(as_printed(glossed, random), random)).scene == made(clean).scene


@given(seeds)
def test_a_messy_word_list_is_the_clean_one(random):
    entries, gap = random.sample(ENTRIES, random.randint(2, 7)), random.choice((" ", "\t", "  "))
    sounds = random.choice(("/{}/", "[{}]"))
    rows = [gap.join((en, ipa and sounds.format(ipa), part, zh, "p.12")) for en, ipa, part, zh in entries]
    clean = "\n".join(f"{en} {zh}" for en, *_, zh in entries)
    for exercise in (Exercise.READ, Exercise.TRANSLATE):
        assert made(as_typed(numbered(rows, random), random), exercise).scene == made(clean, exercise).scene


@given(seeds)
def test_a_messy_dialogue_is_the_clean_one(random):
    clean = [f"{name}: {said}" for name, said in TURNS]
    messy = as_typed("\n".join(as_printed(each, random) for each in clean), random)
    assert made(messy, Exercise.PART).scene == made("\n".join(clean), Exercise.PART).scene


@given(seeds)
def test_messy_questions_are_the_clean_ones(random):
    asked, between = random.sample(QUESTIONS, 3), random.choice((" ", "\t", "\n", "\n答案：", " Answer: "))
    messy = numbered([question + between * bool(answer) + answer for question, answer in asked], random)
    assert made(as_typed(messy, random)).scene == made("\n".join(map(" ".join, asked))).scene


@given(st.lists(st.sampled_from((*SENTENCES, "and so on " * 30 + "for ever.")), min_size=1, max_size=12))
def test_a_passage_is_cut_into_notes_that_fit_a_minute_and_loses_nothing(sentences):
    notes = [stage.passage_text for stage in made(" ".join(sentences)).scene.stages]
    assert " ".join(notes) == " ".join(sentences)
    assert max(len(words(in_words(each))) for each in notes) <= WORDS_IN_A_NOTE


@given(
    st.lists(
        st.sampled_from([*"\n\n  .?:-—()[]/\"'。1２①A", "Q: ", "Tom: ", "B. ", "答案", "苹果", "I am", "go", "n."])
    ),
    st.sampled_from([None, *Exercise]),
)
def test_any_paste_gives_a_sound_scene_or_a_reason(pieces, exercise):
    with suppress(NotHomeworkError):
        assert not findings_in(made("".join(pieces), exercise).scene)


@pytest.mark.parametrize(
    ("text", "exercise", "expected"),
    [
        ("apple, banana, ice cream", None, ["🗣 apple, banana, ice cream"]),
        ('My list\n"word";"meaning"\n"apple";"苹果"\n"pear";"梨"', None, ["🗣 apple, pear\n苹果｜梨"]),
        ("①apple苹果 ②pear（梨）", None, ["🗣 apple, pear\n苹果｜梨"]),
        ("序号\t单词\t中文\n1\tapple\t苹果\n2\tpear\t梨", Exercise.RECITE, ["💬 苹果 → apple", "💬 梨 → pear"]),
        ("苹果\napple\n梨\npear", Exercise.TRANSLATE, ["💬 苹果 → apple", "💬 梨 → pear"]),
        ("help sb. with sth. 帮助（某人）", None, ["🗣 help somebody with something\n帮助"]),
        ("1. 我跑。I run.\n2. 走！\nGo!", Exercise.TRANSLATE, ["💬 我跑。 → I run.", "💬 走！ → Go!"]),
        ("I run. He walks.\n我跑。他走。", Exercise.TRANSLATE, ["💬 我跑。 → I run.", "💬 他走。 → He walks."]),
        ("Go on, Tom.", Exercise.RECITE, ["🧠 G_ o_, T__.\n→ Go on, Tom."]),
        ("—How are you?\n—I'm fine.", None, ["🗣 How are you? — I'm fine."]),
        ("A: Hello. B: Hi! A: Tea? B: No.", Exercise.PART, ["A: Hello.\n🗣 Hi!", "A: Tea?\n🗣 No."]),
        ("Q: Where is it?\nA: Under the bed.", None, ["🎧 Where is it? → Under the bed."]),
        ("Do you like sports? I do. I play every day.", None, ["🗣 Do you like sports? I do. I play every day."]),
        (
            "Tom gets up at six. He rides.\nQuestions:\n1. When does he get up?\n2. How does he go?\n"
            "A. By bus. B. By bike.\n答案：1. At six. 2. B",
            None,
            ["🎧 Tom gets up at six. He rides.\n🎧 When does he get up? → At six.", "🎧 How does he go? → By bike."],
        ),
    ],
)  # fmt: skip
def test_what_a_paste_comes_to(text, exercise, expected):
    assert tasks(text, exercise) == expected


def test_the_preview_says_what_was_left_out_guessed_or_cannot_be_marked():
    found = made("Unit 3\nA Long Way\nWe met Xiaoming in a village（村庄）. He is a well-\n17\nknown man of 80.")
    assert found.scene.title.zh == "朗读：A Long Way"
    assert [each.en.partition(": ")[2] or each.en.split()[-1] for each in found.notes] == [
        "17 · 村庄 · Unit 3",
        "well-known",
        "Xiaoming · 80",
    ]


def test_an_answer_is_checked_unless_it_is_the_pupils_own():
    scene = made("1. When does Tom get up? At 6:30.\n2. Is it far? No, it isn't.\n3. How old are you? I'm 12.").scene
    assert [[point.facts for point in each.points] for each in scene.stages] == [[("six thirty",)], [("no",)], []]


@pytest.mark.parametrize(
    ("text", "exercise", "reason"),
    [
        ("今天背课文", None, "any English"),
        ("I like tea.", Exercise.TRANSLATE, "both its Chinese"),
        ("I like tea.", Exercise.ANSWER, "no questions"),
        ("I like green tea a lot. " * 400, None, "40 tasks"),
        ("Good day. Shut up, you idiot.", None, "Task 1 is not for a classroom"),
    ],
)
def test_what_cannot_be_set_says_why(text, exercise, reason):
    with pytest.raises(NotHomeworkError, match=reason):
        made(text, exercise)
