from tests.classroom.conftest import clock, school  # noqa: F401
