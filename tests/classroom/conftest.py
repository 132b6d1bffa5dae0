import pytest

from tests.classroom.school import School
from tests.tables.seating import Clock


@pytest.fixture
def school(engine):
    return School(engine)


@pytest.fixture
def clock():
    return Clock()
