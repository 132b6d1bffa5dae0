"""What to teach tomorrow, and practice for those who need it."""

from tests.classroom.results.pupils import OWN, answer, practise, sit
from tests.coursework.samples import ORDER, a_test, practice_of
from triolearn.classroom.results import grids, skills
from triolearn.classroom.results.summary import summaries
from triolearn.course.mastery.goal import Goal
from triolearn.course.practice import skills_of

ADDED = "Added instead of multiplying"


def standings(school):
    return skills.standings(summaries(school.desk))


def test_the_weakest_skill_comes_first_with_its_error_and_one_tap_helps_just_those_who_made_it(school):
    al, bo, cy = map(school.student, ["Al", "Bo", "Cy"])
    easy, hard = (school.assign(practice_of([name], Goal(3))) for name in ("factorials", "product-rule"))
    for member, outcomes in (al, "--+--"), (bo, "-+"), (cy, "+++"):
        practise(member, easy, "++")
        practise(member, hard, outcomes)
    weakest, other = standings(school)
    [(name, makers)] = weakest.errors
    assert (weakest.topic.id, other.topic.id, weakest.weak) == ("product-rule", "factorials", [al.student_id()])
    assert (name, set(makers), round(weakest.share, 2)) == (ADDED, {al.student_id(), bo.student_id()}, 0.57)
    grid = grids.by_skill(school.desk.pupils(), [weakest])
    assert [(row["cells"][0]["sign"], row["cells"][0]["small"]) for row in grid["rows"]] == [
        ("!", "1/5"),
        ("~", "1/2"),
        ("✓", "3/3"),
    ]

    for _tap in range(2):
        skills.assign_practice(school.desk, weakest.topic, makers)
    assert [len(member.assignments()) for member in (al, bo, cy)] == [3, 3, 2]
    more = al.assignments()[-1]
    assert (more.title, more.work.kind) == ("More practice: The product rule", "practice")

    practise(al, more, "-+++++")
    now = next(each for each in standings(school) if each.topic == weakest.topic)
    assert (now.weak, now.errors) == ([], [(ADDED, [bo.student_id()])])
    assert (now.lately[al.student_id()].asked, now.ever[al.student_id()].asked) == (6, 11)
    assert skills.practising(summaries(school.desk), weakest.topic) == {bo.student_id()}


def test_a_test_her_own_question_and_her_own_mark_all_count_towards_a_skill(school):
    al, own, test = school.student("Al"), school.assign(OWN), school.assign(a_test())
    answer(al, own, 2, "336", "56")
    sit(al, test, {1: True, 2: "987654", 3: "56!"})
    [found] = standings(school)
    assert (found.topic.id, found.lately[al.student_id()][:2], found.errors[0].name) == ("combinations", (1, 4), ORDER)
    school.desk.register(test).remark(al.student_id(), "question:3", 2)
    assert standings(school)[0].share == 0.5


def test_a_lesson_is_a_column_too_and_its_practice_is_its_skills(school):
    al, lesson = school.student("Al"), school.assign(2)
    number = next(at for at, task in enumerate(lesson.tasks, 1) if task.part == "triples")
    answer(al, lesson, number, *"123456")
    [found] = standings(school)
    assert (found.topic.title, found.weak) == (f"Lesson: {lesson.lesson.title}", [al.student_id()])
    skills.assign_practice(school.desk, found.topic, found.weak)
    assert [given.skill for given in al.assignments()[-1].skills] == skills_of(lesson.lesson.slug)


def test_what_is_remembered_follows_a_merge(school):
    al, alan, own = school.student("Al"), school.student("Alan").student_id(), school.assign(OWN)
    answer(al, own, 2, "56")
    assert list(standings(school)[0].lately) == [al.student_id()]
    school.desk.merge(al.student_id(), alan)
    assert list(standings(school)[0].lately) == [alan]
