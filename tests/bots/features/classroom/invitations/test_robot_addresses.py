"""Which pasted addresses count as a robot's. They are only read here; nothing is sent."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.features.classroom.invitations.wecom import OWN_ADDRESS, PATH, read_key

KEY = "00000000-1111-2222-3333-aBcDeF444444"
WEBHOOK = f"{OWN_ADDRESS}{PATH}?key={KEY}"
OVERRIDE = "http://127.0.0.1:9"


@pytest.mark.parametrize(
    "pasted",
    [
        WEBHOOK,
        f"  <{WEBHOOK}>\n",
        f"Webhook地址：{WEBHOOK}。请勿外传",
        f'"{WEBHOOK}".',
        f"({WEBHOOK})",
        f"{WEBHOOK}&debug=1",
        WEBHOOK.replace("https://qyapi", "HTTPS://QYAPI"),
        WEBHOOK.replace(":", "：").replace("?", "？"),
    ],
)
def test_an_address_is_read_as_people_paste_it(pasted):
    assert read_key(pasted, OWN_ADDRESS) == KEY


@pytest.mark.parametrize(
    "pasted",
    [
        KEY,
        WEBHOOK.replace("https", "http"),
        WEBHOOK.replace(".com", ".com.example"),
        WEBHOOK.replace(".com", ".com@host.example"),
        WEBHOOK.replace(".com", ".com:8443"),
        WEBHOOK.replace("https://", "https://host.example/"),
        WEBHOOK.replace("/send", "/send/../../gettoken"),
        WEBHOOK.replace(OWN_ADDRESS, OVERRIDE),
        WEBHOOK.replace(KEY, ""),
        WEBHOOK.replace(KEY, "…"),
        f"https://host.example/?next={WEBHOOK}",
        f"https://[broken{PATH}?key={KEY}",
        f"{WEBHOOK}%0d%0aHost:x",
        f"{WEBHOOK}&key={KEY}",
        f"{WEBHOOK} {WEBHOOK}5",
    ],
)
def test_any_other_address_is_refused(pasted):
    assert read_key(pasted, OWN_ADDRESS) is None


def test_the_operator_can_allow_one_other_server():
    assert read_key(WEBHOOK.replace(OWN_ADDRESS, OVERRIDE), OVERRIDE) == KEY
    assert read_key(WEBHOOK.replace(OWN_ADDRESS, f"{OVERRIDE}9"), OVERRIDE) is None


@given(st.integers(1, len(OWN_ADDRESS + PATH)), st.text("@#?/\\.:[]%x0", min_size=1, max_size=6))
def test_nothing_can_be_slipped_into_the_address(place, slipped):
    assert read_key(WEBHOOK[:place] + slipped + WEBHOOK[place:], OWN_ADDRESS) is None
