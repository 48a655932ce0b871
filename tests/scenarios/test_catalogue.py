"""Loading scenes and courses: what is kept between starts, a course's faults, and lookalikes."""

import re

import pytest

from scenarios import compiled, listing
from scenarios.catalogue import load_files, scene_files
from scenarios.checker import parse_scene
from scenarios.course import parse_course
from scenarios.likeness import lookalikes
from tests.support import bakery
from tests.support.library import COURSES, FILES, small_catalogue

TRIP = COURSES[0].read_text("utf-8")


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def test_a_second_start_parses_and_opens_no_scene(cache, monkeypatch):
    first = load_files([bakery.FILE])
    with monkeypatch.context() as patch:
        patch.delattr(compiled, "parse_scene")
        patch.delattr(listing, "_opened")
        second = load_files([bakery.FILE])
    assert second == first
    assert second.scenes["bakery"].digest == bakery.BAKERY.digest


def test_an_edited_file_is_read_again(cache, tmp_path):
    file = tmp_path / "bakery.yaml"
    for minutes in (7, 8):
        file.write_bytes(re.sub(rb"minutes: \d+", b"minutes: %d" % minutes, bakery.FILE.read_bytes()))
        assert load_files([file]).scenes["bakery"].minutes == minutes


@pytest.mark.parametrize("damage", [lambda kept: b"", lambda kept: kept[:200], lambda kept: kept[:99] + kept[100:]])
def test_a_damaged_cache_costs_only_time(cache, damage):
    whole = load_files([bakery.FILE])
    [kept] = cache.iterdir()
    kept.write_bytes(damage(kept.read_bytes()))
    assert load_files([bakery.FILE]) == whole


def test_a_cache_that_cannot_be_written_costs_only_time(cache):
    cache.touch()
    assert load_files([bakery.FILE]).scenes["bakery"] == bakery.BAKERY


def test_a_unit_gets_a_lesson_and_a_check_which_are_not_browsed():
    catalogue = small_catalogue(None, *COURSES)
    lesson, check = catalogue.scenes["trip_town_phrases"], catalogue.scenes["trip_town_check"]
    assert [stage.kind for stage in lesson.stages] == ["read", "read", "ask", "ask"]
    assert lesson.stages[2].goal.en == "Say it from memory: Where i_ t__ s______?"
    assert (lesson.test, check.test) == (False, True)
    assert len(catalogue.browsable) == len(FILES)
    assert catalogue.course_of["taxi"] is catalogue.course_of["trip_town_check"] is catalogue.courses["trip"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_an_operators_course_may_use_the_library(cache, tmp_path, encoding):
    (tmp_path / "trip.yaml").write_bytes(TRIP.replace("\n", "\r\n").encode(encoding))
    assert small_catalogue(tmp_path).courses["trip"] == small_catalogue(None, *COURSES).courses["trip"]


def test_a_phrase_needs_no_quotes():
    written = TRIP.replace('"Please stop here.", zh: 请在这里停车。', "Fine, thanks., zh: 很好，谢谢。，also：[Good.]")
    phrase = parse_course(written.encode(), "trip.yaml").units[0].phrases[1]
    assert (phrase.en, phrase.zh, phrase.also) == ("Fine, thanks.", "很好，谢谢。", ("Good.",))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("[taxi,", "[taxis,", "units[0].scenes: there is no scene with the id `taxis`"),
        ("id: hotel", "id: town", "units[1].id: the id `town` is used twice"),
        ("id: town", f"id: {'x' * 30}", "over 40 characters"),
        ("can_do:", "cando:", "did you mean `can_do`?"),
        ("{id: fare, ", "{id: fare, next: nowhere, ", "units[0].check[0].next: `next` names `nowhere`"),
    ],
)
def test_a_faulty_course_is_left_out_and_its_fault_is_named(cache, tmp_path, old, new, fault):
    (tmp_path / "trip.yaml").write_text(TRIP.replace(old, new, 1), "utf-8")
    catalogue = small_catalogue(tmp_path)
    assert catalogue.courses == {}
    assert fault in " ".join(map(str, catalogue.faults))


def test_nested_folders_are_searched_but_not_hidden_ones(tmp_path):
    for name in ("top.yaml", "travel/taxi.yml", ".git/config.json"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert [file.name for file in scene_files(tmp_path, nested=True)] == ["top.yaml", "taxi.yml"]


SWAPS = {
    "coffee_shop": "coffee:juice latte:smoothie cappuccino:lemonade americano:cola tea:soda milk:ice sugar:mint "
    "cup:glass drink:order medium:regular large:big small:little card:phone cash:coins name:number cake:cookie",
    "taxi": "taxi:boat driver:captain station:harbour hotel:island airport:beach street:river road:canal train:ferry "
    "traffic:waves car:boat card:token cash:notes city:bay corner:pier door:gate receipt:ticket minutes:hours",
    "hotel_checkin": "hotel:campsite room:tent night:day nights:days breakfast:dinner key:badge floor:field "
    "passport:licence reservation:pitch bed:mat single:small double:family lift:path card:cheque name:plate view:shade",
    "doctor": "doctor:dentist throat:tooth headache:toothache fever:swelling cough:ache medicine:gel days:weeks "
    "pain:pressure head:jaw stomach:gum pills:drops tablets:drops penicillin:latex water:salt work:school day:week",
}


@pytest.mark.parametrize("name", SWAPS)
def test_a_scene_with_its_nouns_swapped_is_found(catalogue, name):
    swaps = dict(pair.split(":") for pair in SWAPS[name].split())
    original = next(file for file in FILES if file.stem == name).read_text("utf-8")
    text = re.sub(r"\b[A-Za-z]+\b(?!:)", lambda word: swaps.get(word[0].lower(), word[0]), original)
    swapped = parse_scene(text.encode(), "copy.yaml").but(scene_id="copy")
    [warning] = lookalikes([swapped], catalogue.scenes.values())
    assert f"`{name}`" in warning.en
