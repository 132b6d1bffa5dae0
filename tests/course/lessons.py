from triolearn import course

LESSONS = [course.lesson(number) for number in course.NUMBERS]


def part(number, name):
    return next(block for block in LESSONS[number - 1].blocks() if getattr(block, "name", None) == name)


def every(kind):
    return [block for lesson in LESSONS for block in lesson.blocks() if isinstance(block, kind)]


def name_of(block):
    return block.name
