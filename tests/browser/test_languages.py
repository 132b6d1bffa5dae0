"""The language follows the browser, can be changed, is remembered, and belongs to one visitor."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.harness import DESKTOP, PHONE, Server
from tests.browser.tables import give_token, whose_turn
from tests.browser.tour import Tour
from triolearn.text.languages import language

LOST = "The app cannot be reached just now. Your work is saved, and this page will carry on by itself."


def said(code, english, **facts):
    translated = language(code).translations.gettext(english)
    assert code == "en" or translated != english
    return translated.format(**facts)


def button(page, code, english):
    return page.get_by_role("button", name=said(code, english), exact=True)


def change_to(page, name):
    page.locator(".pg-more summary").click()
    page.get_by_role("radio", name=name).check()
    page.keyboard.press("Escape")


def test_the_language_follows_the_browser_until_another_is_chosen(visit):
    page = visit(DESKTOP | {"locale": "fr-CA"}).open("explore?lesson=1").page
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.get_by_role("textbox").last.fill("000 001 011 111")
    button(page, "fr", "Check").click()
    expect(page.locator(".pg-root > [aria-live]")).to_contain_text(page.locator(".pg-right span").inner_text())

    page.get_by_role("textbox").first.fill("half a gu")
    page.evaluate("window.isSameDocument = true")
    with page.expect_response("**/cookies"):
        change_to(page, "Euskara")
    expect(page.get_by_role("textbox").first).to_have_value("half a gu")
    assert page.evaluate("window.isSameDocument")
    expect(button(page, "eu", "Check")).to_be_visible()
    expect(page.get_by_role("textbox").last).to_have_value("000 001 011 111")
    page.goto(page.url.replace("explore?lesson=1", "teach"))
    expect(page).to_have_title(f"{said('eu', 'Teach')} · triolearn")

    # A download is made in another thread than the page.
    page.get_by_text(said("eu", "Print tiles, worksheets and guides")).click()
    with page.expect_download() as saved:
        page.get_by_role("button", name=said("eu", "Rules on one page")).click()
    assert "fitxa" in PdfReader(BytesIO(saved.value.path().read_bytes())).pages[0].extract_text()

    stranger = visit(DESKTOP | {"locale": "de-DE"}).open().page
    expect(button(stranger, "en", "Play against a bot")).to_be_visible()


def test_two_people_at_one_table_each_read_their_own(visit):
    players = [give_token(visit(PHONE | {"locale": code})) for code in ("eu", "es")]
    host, guest = (player.page for player in players)
    players[0].open("tables")
    host.get_by_label(said("eu", "Your name")).fill("Ane")
    button(host, "eu", "Open the table").click()
    code = host.locator(".invitation .code").inner_text()
    players[1].open(f"tables?code={code}")
    guest.get_by_label(said("es", "Your name")).fill("Blas")
    guest.get_by_role("button", name=said("es", "Take a seat")).click()
    expect(host.get_by_text("Blas")).to_be_visible()
    button(host, "eu", "Start without bots").click()
    expect(host.locator(".tl-root")).to_be_visible()
    whose_turn(players, code).take_turn()
    for player, own, other in (players[0], "pilo", "pozo"), (players[1], "pozo", "pilo"):
        expect(player.root).to_contain_text(own, ignore_case=True)
        expect(player.root).not_to_contain_text(other, ignore_case=True)


def test_streamlit_s_own_words_are_translated_and_typing_outlasts_a_lost_connection(visit, tmp_path):
    with Server(tmp_path) as server:
        player = visit(DESKTOP | {"locale": "es"}, server)
        tour = Tour(server)
        page = tour.admit(player).open(f"teach?class={tour.code}&tab=students").page
        uploader = page.get_by_test_id("stFileUploader")
        expect(uploader).to_contain_text(said("es", "Choose a file"))
        expect(uploader).to_contain_text(said("es", "Up to {megabytes} MB", megabytes=5))
        with page.expect_navigation():
            change_to(page, "Français")
        page.goto(f"{server.url}/explore?lesson=1")
        page.get_by_role("textbox").last.fill("000 001 011 111")
        server.kill()
        expect(page.locator(".pg-alerts")).to_contain_text(said("fr", LOST))
        page.wait_for_timeout(3000)  # Streamlit's own notice comes, and must not stay in the way.
        page.keyboard.press("Enter")
    with server:
        expect(page.locator(".pg-right")).to_be_visible(timeout=60_000)
