"""The language follows the browser, can be changed, is remembered, and belongs to one visitor."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.harness import DESKTOP, PHONE, Server
from tests.browser.tables import give_token, whose_turn
from tests.browser.tour import settle
from triolearn.text.languages import language


def said(code, english, **facts):
    translated = language(code).translations.gettext(english)
    assert code == "en" or translated != english
    return translated.format(**facts)


def button(page, code, english):
    return page.get_by_role("button", name=said(code, english), exact=True)


def change_to(page, name):
    page.locator(".st-key-preferences button").click()
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def test_the_language_follows_the_browser_until_another_is_chosen(visit):
    page = visit(DESKTOP | {"locale": "fr-CA"}).open("explore?lesson=1").page
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.get_by_role("textbox").last.fill("000 001 011 111")
    button(page, "fr", "Check").click()
    expect(page.locator("#triolearn-voice")).to_contain_text(page.locator(".tl-right span").inner_text())

    change_to(page, "Euskara")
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
        page = visit(DESKTOP | {"locale": "es", "viewport": {"width": 800, "height": 900}}, server).open().page
        page.get_by_text(said("es", "Open a match file")).click()
        uploader = page.get_by_test_id("stFileUploader")
        expect(uploader).to_contain_text(said("es", "Choose a file"))
        expect(uploader).to_contain_text(said("es", "Up to {megabytes} MB", megabytes=5))
        change_to(page, "Français")
        page.goto(f"{server.url}/explore?lesson=1")
        page.get_by_role("textbox").last.fill("000 001 011 111")
        server.kill()
        expect(page.get_by_role("dialog")).to_contain_text(said("fr", "No connection"))
    with server:
        expect(page.get_by_role("dialog")).to_have_count(0, timeout=60_000)
        settle(page)  # Streamlit drops a press that comes before a new server has drawn the page.
        button(page, "fr", "Check").click()
        expect(page.locator(".tl-right")).to_be_visible()
