import pytest

from triolearn import TriolearnError
from triolearn.rate_limits import LIMITS, MINUTES, Pace


@pytest.mark.parametrize("kind", LIMITS)
def test_one_visitor_is_stopped_for_a_while_and_a_classmate_is_not(kind):
    now = [0.0]
    pace = Pace(lambda: now[0])
    for _time in range(LIMITS[kind][0]):
        pace.allow(kind, "eager", "school")
    with pytest.raises(TriolearnError, match="last 10 minutes"):
        pace.allow(kind, "eager", "school")
    pace.allow(kind, "classmate", "school")
    now[0] += 60 * MINUTES + 1
    pace.allow(kind, "eager", "school")


def test_new_cookies_do_not_get_round_the_limit():
    pace = Pace()
    for number in range(LIMITS["class"][1]):
        pace.allow("class", str(number), "home")
    with pytest.raises(TriolearnError, match="wait a little"):
        pace.allow("class", "another", "home")
    pace.allow("class", "another", "school")
