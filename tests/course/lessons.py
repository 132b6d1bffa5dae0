from triolearn import course

LESSONS = course.lessons()


def part(lesson, name):
    return next(block for block in course.lesson(lesson).blocks() if getattr(block, "name", None) == name)


def every(kind):
    return [block for lesson in LESSONS for block in lesson.blocks() if isinstance(block, kind)]


def name_of(block):
    return block.name
