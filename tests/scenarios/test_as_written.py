"""What an author writes is what is read, or the line and the cause are named."""

import pytest
import yaml
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from scenarios import causes
from scenarios.catalogue import COURSES, folder_of, library_files
from scenarios.checker import SceneError, parse_scene
from scenarios.compiled import compiled
from scenarios.course import Course
from scenarios.schema import Scene
from scenarios.writer import TEMPLATE, as_data

HEAD = """\
scene_id: desk
title: At the desk
level: A2
minutes: 3
setting: A library.
roles: {agent: {name: Librarian, persona: Quiet.}, user: A reader}
stages:
  - {id: card, goal: Ask., lines: {A2: Hello.}, starter: I ..., examples: [A card.]}
"""
LINE = HEAD.count("\n") + 1


def read(written):
    """The fields that are written below the head, as they were read."""
    closing = "" if "closing" in written else "\nclosing: Bye."
    data = as_data(parse_scene(f"{HEAD}{written}{closing}\n".encode(), "desk.yaml"))
    return next(data[name] for name in ("patterns", "vocabulary", "closing") if name in data)


@pytest.mark.parametrize(
    "text",
    [
        "Go to desk #3",
        "Go to desk #3, then gate #B12.",
        "#3 is free.",
        "Sure. #3 is free.",
        "Press # to go on.",
        "I study C# at 8:00.",
        "Tom: come in",
        "Tom：你好",
        "Here is the rule: no food.",
        "Bring these:",
        '"Hello," she said.',
        "'Tis the season",
        "[Your name] is fine.",
        "{name}, welcome!",
        "【提示】请进",
        "*smiles* Hello",
        "!Hola amigo",
        "@Tom, 50% off & more",
        "> 5 people?",
    ],
)
@pytest.mark.parametrize("layout", ["closing: {}", "closing：{}  # the end", "closing:\n  en: {}", "patterns:\n- {}"])
def test_a_line_of_text_needs_no_quotes(layout, text):
    assert read(layout.format(text)) in (text, [text])


@pytest.mark.parametrize(
    "written",
    [
        "{en: Hello, welcome to the library., zh: 你好，欢迎}",
        "{en: Hello, welcome to the library.，zh：你好，欢迎}",
        "｛en：Hello, welcome to the library.，zh：你好，欢迎｝",
        "{zh:你好，欢迎；EN:Hello, welcome to the library.,}",
        "{en: Hello, welcome to the library. zh: 你好，欢迎}",
        "{en: “Hello, welcome to the library.”，zh: ‘你好，欢迎’}",
        "{en: Hello,\n  welcome to the library.,  # a comment\n  zh: 你好，欢迎\n}",
        "\n\u3000en：\u3000Hello, welcome to the library.\n\u3000zh：你好，欢迎",
        "\n  en:\tHello, welcome\n    to the library.\n  zh: >-  # a comment\n    你好，欢迎",
    ],
)
def test_both_languages_are_read_however_they_are_parted(written):
    assert read(f"closing: {written}") == {"en": "Hello, welcome to the library.", "zh": "你好，欢迎"}


@pytest.mark.parametrize(
    ("written", "items"),
    [
        ("[Yes, I'd like a card., No, thanks.]", ["Yes, I'd like a card.", "No, thanks."]),
        (
            "[Two, please., Can I pay here?, At 8 a.m., please.]",
            ["Two, please.", "Can I pay here?", "At 8 a.m., please."],
        ),
        ("[If ..., I will ..., When is ..., I'd like ...]", ["If ..., I will ...", "When is ...", "I'd like ..."]),
        ("[When I was small, I read a lot., No.]", ["When I was small, I read a lot.", "No."]),
        ("[Yes, No, Maybe later.]", ["Yes", "No", "Maybe later."]),
        ("[Yes，No、Maybe]", ["Yes", "No", "Maybe"]),
        ("[tea, iced coffee, 1,000 yuan]", ["tea", "iced coffee", "1,000 yuan"]),
        ("【Desk #3.，Tom: hello.】", ["Desk #3.", "Tom: hello."]),
        ("['I'd like one', “No, thanks”, (a, b)]", ["I'd like one", "No, thanks", "(a, b)"]),
        ("[\n  Large,  # one\n  Small.\n]", ["Large", "Small."]),
        ("\n  -Large\n  • Small", ["Large", "Small"]),
        ("[&big Large, *big]", ["Large", "Large"]),
    ],
)
def test_a_list_is_parted_between_its_items_only(written, items):
    assert read(f"patterns: {written}") == items


def test_a_vocabulary_is_parted_before_each_word():
    words = read("vocabulary: ｛must：｛big：大，大的，to go: 带走, 外带、8:00: 八点｝｝")
    assert words == {"must": {"big": "大，大的", "to go": "带走, 外带", "8:00": "八点"}}


def test_nothing_inside_a_block_is_repaired():
    assert read("closing: |\n  Tom：你好 # 3\n  en：｛a, b｝\n  - c") == "Tom：你好 # 3 en：｛a, b｝ - c"


@pytest.mark.parametrize(
    "written",
    ["Bye # the end", "Bye # 结束", "Bye #结束", "Bye  #end", "Bye\t# 1 line", '"Bye" #3', "# none\n  Bye\n  # a"],
)
def test_a_comment_stays_a_comment(written):
    assert read(f"closing: {written}") == "Bye"


@pytest.mark.parametrize(
    ("written", "cause", "below"),
    [
        ("closing: Use the tag #travel", "text or a comment", 0),
        ("closing: Go to desk # 3", "text or a comment", 0),
        ("patterns: [Hello, Tom., Hi.]", "one item or several", 0),
        ("patterns: [Two tickets, please, One ticket]", "one item or several", 0),
        ("closing: {en: Bye., zh: 再见\nminutes: 4", "not closed", 0),
        ('patterns:\n  - "Hello\n  - Bye"', "not closed", 1),
        ("closing: {en: Bye., 再见}", "needs a name", 0),
        ("closing: {en: Bye., zh 再见}", "needs a name", 0),
        ("closing: {en: Bye., cn: 再见}", "unknown field `cn`", 0),
        ("closing: {en: Bye.，中文：再见}", "unknown field `中文`", 0),
        ("closing: Bye.\nSee you", "not valid YAML", 1),
        ("closing: Bye.，zh：再见", "a field inside a text", 0),
        ("closing:\n  en: Bye., zh: 再见", "a field inside a text", 1),
        ("vocabulary:\n  must:\n    tea: 茶，to go：带走", "a field inside a text", 2),
        ("patterns:\n  - Hello\n    - Bye", "part of the text above", 2),
        ("closing: Bye.\n  zh：再见", "part of the text above", 1),
        ("closing: {en: Bye.，EN：Hi.}", "given twice", 0),
    ],
)
def test_what_may_mean_two_things_is_refused_with_its_line(written, cause, below):
    with pytest.raises(SceneError) as refused:
        read(written)
    fault = refused.value.faults[0]
    assert (cause in fault.cause.en, fault.line) == (True, LINE + below)


@pytest.mark.parametrize("file", [*library_files(), *sorted(COURSES.glob("*.yaml"))], ids=lambda file: file.stem)
def test_a_library_scene_means_what_it_means_in_strict_yaml(file):
    strict, ours = yaml.load(file.read_bytes(), yaml.CBaseLoader), compiled(file, folder_of(file))
    assert (ours.course or ours.listings[0].scene) == (Course if ours.course else Scene).model_validate(strict)


WORDS = st.sampled_from(
    ["desk", "Tom", "I'd", "no", "Yes", "8:00", "#3", "C#", "1,000", "你好", "(so)", '"hi"', "[x]", "50%"]
)
JOINTS = st.sampled_from([" ", " ", ", ", ": ", "，", "：", "、", "; ", "? ", " - ", " & ", " * ", " | "])
SENTENCES = st.builds(
    lambda first, rest, stop: first + "".join(map("".join, rest)) + stop,
    st.sampled_from(["Go", "Yes", "No", "Tom"]),
    st.lists(st.tuples(JOINTS, WORDS), max_size=5),
    st.sampled_from(".?!"),
)
LAYOUTS = {
    "closing: @": lambda text: text,
    "closing：@  # a comment": lambda text: text,
    "closing: |\n  @": lambda text: text,
    "closing: {en: @, zh: @}": lambda text: {"en": text, "zh": text},
    "closing: ｛en：@，zh：@｝": lambda text: {"en": text, "zh": text},
    "patterns:\n  - @\n  - en: @": lambda text: [text, text],
}


@seed(12)
@settings(max_examples=400)
@given(SENTENCES, st.sampled_from(sorted(LAYOUTS)))
def test_the_text_written_is_the_text_read_or_its_line_is_named(text, layout):
    try:
        found = read(layout.replace("@", text))
    except SceneError as refused:
        assert refused.faults[0].line in range(LINE, LINE + 1 + layout.count("\n"))
        assert "{" in layout or "｛" in layout or "#" in text
    else:
        assert found == LAYOUTS[layout](text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "gb18030", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "source", [TEMPLATE.decode(), HEAD + "closing: {en: Bye., zh: 再见}", HEAD + "closing: I’d go."], ids=len
)
def test_a_file_is_the_same_scene_in_any_encoding_of_a_chinese_windows(source, encoding):
    saved = source.replace("\n", "\r\n").encode(encoding)
    assert parse_scene(saved, "a.yaml") == Scene.model_validate(yaml.load(source, yaml.CBaseLoader))


def test_what_is_not_text_is_told_how_to_be_saved():
    with pytest.raises(SceneError) as refused:
        parse_scene(b"PK\x03\x04\xff\xff\x80", "a.yaml")
    assert refused.value.faults[0].cause == causes.NOT_TEXT
