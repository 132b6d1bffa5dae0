import pytest

from triolearn.network import is_only_here


@pytest.mark.parametrize("host", ["127.0.0.1", "127.0.1.1", "::1", "localhost", "localhost.", "app.localhost"])
def test_a_link_to_loopback_is_not_one_to_share(host):
    assert is_only_here(host)


@pytest.mark.parametrize("host", [None, "0.0.0.0", "192.168.1.20", "school.example", "localhost.example"])
def test_other_devices_may_reach_any_other_host(host):
    assert not is_only_here(host)
