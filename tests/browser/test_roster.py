"""A teacher corrects the preview of a roster."""

import re

from playwright.sync_api import expect

from tests.browser.harness import PHONE, choose
from tests.browser.test_class import make_class, press

FORM = b"""Timestamp,Email,What is your name?,Clan,Role
9:01,m@school.example,Marta,Ibarra,Teacher
9:02,n@school.example,*Nora*,Vidal,Student
9:03,j@school.example,Jo,Li,Observer
9:04,p@school.example,Pau,Roig,Student
"""


def test_a_teacher_picks_columns_and_ticks_lines(visit):
    page = visit(PHONE).open("teach").page
    make_class(page)
    press(page, "Students")
    page.locator("input[type=file]").set_input_files({"name": "form.csv", "mimeType": "text/csv", "buffer": FORM})
    expect(page.get_by_text('The names could be in column "What is your name?"')).to_be_visible()
    choose(page, "Which columns.*", "4. Clan")
    page.keyboard.press("Escape")
    expect(page.get_by_role("checkbox", name="Marta Ibarra")).not_to_be_checked()
    page.get_by_text("Jo Li (line 4").click()
    expect(page.get_by_role("button", name="Add these 3 students")).to_be_visible()
    page.get_by_text("Pau Roig").click()
    press(page, "Add these 2 students")
    names = page.get_by_role("textbox", name=re.compile("^Name of"))
    expect(names).to_have_count(2)
    assert [box.input_value() for box in names.all()] == ["*Nora* Vidal", "Jo Li"]
