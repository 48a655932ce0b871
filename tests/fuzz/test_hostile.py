"""`python -m benchmarks.hostile` measures what these refusals cost."""

import pytest

from tests.fuzz.hostile import DOORS


@pytest.mark.parametrize("name", DOORS)
def test_a_large_honest_input_is_read(name):
    assert DOORS[name].read(DOORS[name].ordinary())


@pytest.mark.parametrize(("name", "case"), [(name, case) for name, door in DOORS.items() for case in door.hostile])
def test_a_hostile_input_is_refused(name, case):
    door = DOORS[name]
    content = door.hostile[case]()
    with pytest.raises(door.refusal):
        door.read(content)
