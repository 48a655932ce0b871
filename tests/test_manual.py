"""The manual keeps up with the code."""

import re
from pathlib import Path

from bots.platforms import settings_type

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def read(page):
    return (ROOT / page).read_text("utf-8")


def test_every_path_that_is_named_exists():
    for page in PAGES:
        paths = re.findall(r"`((?:bots|tutor|storage|scenarios|tests|benchmarks)/[\w./]*)`", read(page))
        assert [path for path in paths if not (ROOT / path).exists()] == [], page.name


def test_every_setting_is_described():
    described = read("docs/settings.md")
    assert [name for name in map(str.upper, settings_type().model_fields) if f"`{name}`" not in described] == []


def test_every_link_leads_somewhere():
    for page in PAGES:
        for name, anchor in re.findall(r"\]\(([\w./]+\.md)(?:#([\w-]+))?\)", read(page)):
            headings = re.findall(r"^#+ (.*)", read(page.parent / name), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
            assert not anchor or anchor in anchors, (page.name, name, anchor)
