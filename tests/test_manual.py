"""The manual keeps up with the code."""

import re
from pathlib import Path

from bots.platforms import settings_type
from tutor.graph import lesson_graph

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def read(page):
    return (ROOT / page).read_text("utf-8")


def test_the_graph_is_drawn_as_it_is():
    assert lesson_graph().compile().get_graph().draw_mermaid(with_styles=False) in read("docs/architecture.md")


def test_every_setting_is_described():
    described = read("docs/settings.md")
    assert [name for name in map(str.upper, settings_type().model_fields) if f"`{name}`" not in described] == []


def test_every_link_leads_somewhere():
    for page in PAGES:
        for name, anchor in re.findall(r"\]\(([\w./]+\.md)(?:#([\w-]+))?\)", read(page)):
            headings = re.findall(r"^#+ (.*)", read(page.parent / name), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
            assert not anchor or anchor in anchors, (page.name, name, anchor)
