import pytest

from triolearn.pages import sharing
from triolearn.pages.visitor import Host, Visitor


def visitor_at(site, is_only_here):
    return Visitor(Host(lambda: None, is_only_here=is_only_here), "token", site=site)


@pytest.mark.parametrize(
    ("site", "is_only_here", "expected"),
    [
        ("https://school.example/maths/", True, ["https://school.example/maths/puzzles?map=1"]),
        ("http://localhost:8501/", True, []),
        ("http://localhost:8501/", False, ["http://192.168.1.7:8501/puzzles?map=1"]),
        ("http://0.0.0.0:8501/", False, ["http://192.168.1.7:8501/puzzles?map=1"]),
    ],
)
def test_an_address_to_share_is_one_that_other_devices_can_reach(monkeypatch, site, is_only_here, expected):
    monkeypatch.setattr(sharing, "local_addresses", lambda: ["192.168.1.7"])
    assert sharing.addresses(visitor_at(site, is_only_here), "puzzles?map=1") == expected


def test_an_invitation_has_a_qr_code_only_if_a_phone_could_follow_it():
    near, far = (
        str(sharing.invitation(visitor_at(f"http://{at}/", True), "class", "ABC")) for at in ("localhost", "a.b")
    )
    assert "<img" not in near and "--lan" in near
    assert "<img" in far and "http://a.b/class?code=ABC" in far
