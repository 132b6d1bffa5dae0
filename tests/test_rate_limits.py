import pytest

from triolearn import TriolearnError
from triolearn.rate_limits import LIMITS, MINUTES, RateLimits


@pytest.mark.parametrize("kind", LIMITS)
def test_one_visitor_is_stopped_for_a_while_and_a_classmate_is_not(kind):
    now = [0.0]
    limits = RateLimits(lambda: now[0])
    for _time in range(LIMITS[kind][0]):
        limits.allow(kind, "eager", "school")
    with pytest.raises(TriolearnError, match="last 10 minutes"):
        limits.allow(kind, "eager", "school")
    limits.allow(kind, "classmate", "school")
    now[0] += 60 * MINUTES + 1
    limits.allow(kind, "eager", "school")


def test_new_cookies_do_not_get_round_the_limit():
    limits = RateLimits()
    for number in range(LIMITS["class"][1]):
        limits.allow("class", str(number), "home")
    with pytest.raises(TriolearnError, match="wait a little"):
        limits.allow("class", "another", "home")
    limits.allow("class", "another", "school")
