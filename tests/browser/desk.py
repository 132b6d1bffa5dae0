"""The short ways to set work, at the teacher's desk."""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def pick(page, name):
    page.get_by_role("radio", name=name, exact=True).click()


def assign_puzzles(page):
    """The first ready set, from the Assign tab."""
    pick(page, "Puzzles")
    press(page, "Add the set")
    press(page, "Assign for now")


def assign_lesson(page):
    """The class's next, from the Assign tab."""
    press(page, "Add the whole lesson")
    press(page, "Assign for now")
