import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pydantic import ValidationError

from scenarios.checker import parse_scene
from scenarios.writer import TEMPLATE, as_yaml
from tests.support.library import small_catalogue
from tutor.authoring.doubts import doubts

LIBRARY = small_catalogue().scenes
SHORT = parse_scene(TEMPLATE, "template.yaml")


def written_and_read(scene):
    return parse_scene(as_yaml(scene, scene.scene_id), "scene.yaml")


@pytest.mark.parametrize("scene", [SHORT, *LIBRARY.values()], ids=lambda scene: scene.scene_id)
def test_our_own_scenes_survive_being_written_out_and_raise_no_doubts(scene):
    assert written_and_read(scene).digest == scene.digest
    assert not doubts(scene)


@given(
    st.text(":：-?#&*!|>'\"[]{},~ \u3000aN中😀“”｛｝，", max_size=12)
    | st.sampled_from(["null", "No", "8:15", "en", "id", "“Hi”", "a，zh：b", "Hi. #3"])
)
def test_any_text_survives_being_written_out(text):
    try:
        scene = SHORT.but(closing=text, patterns=[text], vocabulary={"must": {text: {"en": text, "zh": text}}})
    except ValidationError:
        assume(False)
    assert written_and_read(scene).digest == scene.digest
