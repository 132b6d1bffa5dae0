"""One built site, in Chromium, from a sub-folder of a host that knows few types and lets nothing be cached."""

import gzip
import json
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from tests.browser.axe import violations
from tests.browser.conftest import browser as browser
from tests.browser.conftest import server as server
from tests.browser.conftest import visit as visit
from tests.browser.desk import press
from tests.browser.harness import PHONE, ROOT, Player, choose
from tests.browser.tables import database
from tests.classroom.school import School
from tests.positions import cases
from tests.puzzles.solving import solutions
from tests.site import walk
from tests.site.hosting import StaticHost, wait_until_kept
from tests.site.test_homework import FOR_MOODLE
from triolearn import cli
from triolearn.engine.errors import TriolearnError
from triolearn.puzzles.pack import stock
from triolearn.site.build import folder
from triolearn.site.build.npm import Package
from triolearn.site.build.scorm import scorm_package

AT = "maths/año 1/"
PLAY = '[data-key="quick_play"]'
SCORM_AGAIN = Package(
    "scorm-again", "3.4.3", "Zbe+7ArMUbT1lVnqYxsbGRfI9JD9JVqEPzZLQdk0nfNmcDYJ404rMO9nbkQ0Hzwux5uACF9zKsvc29Q/ZzMOdg=="
)
# A learning platform: `launch` gives the package a pupil's record, and `kept` has what was last committed.
PLATFORM = """<!doctype html><script src="scorm12.js"></script><body><script>
const faults = [], kept = {};
function launch(cmi) {
  window.API = new Scorm12API({logLevel: 5});
  API.loadFromJSON(cmi, "cmi");
  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const own = API[name].bind(API);
    API[name] = (...given) => {
      if (window.isAway && name === "LMSCommit") return "false";
      const result = own(...given);
      if (API.LMSGetLastError() !== "0") faults.push([name, ...given]);
      if (name === "LMSCommit") kept[cmi.core.student_id] = API.renderCMIToJSONObject().cmi;
      return result;
    };
  }
  document.body.innerHTML = '<iframe src="package/index.html" width="900" height="650"></iframe>';
}
</script>"""


@pytest.fixture(scope="module")
def assets():
    return folder.assets()


@pytest.fixture(scope="module")
def built(assets, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(folder, "assets", lambda: assets)
        ran = CliRunner().invoke(cli.app, ["site", str(site)], catch_exceptions=False)
    assert str(site) in ran.output
    return site


@pytest.fixture
def host(built, tmp_path):
    shutil.copytree(built, tmp_path / "www" / AT)
    with StaticHost(tmp_path / "www", is_careless=True) as running:
        yield running


def tiles(player):
    return player.find(".tl-world .tl-tile")


def rewritten(host, name, change):
    [path] = (host.folder / AT).glob(name)
    path.write_text(change(path.read_text("utf-8")), "utf-8")


def test_it_is_under_ten_megabytes_as_it_lies(built):
    assert 5e6 < sum(path.stat().st_size for path in built.rglob("*.*")) < 10e6


def test_another_website_is_not_written_over(tmp_path):
    (tmp_path / "index.html").write_text("Our school")
    with pytest.raises(TriolearnError, match="another website"):
        folder.write_site(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]


def test_play_solve_cut_the_network_and_reload(visit, host):
    player, held = visit(PHONE, host), []
    page = player.page
    page.context.route("**/app.*.bin", lambda route: held.append(route), times=1)
    player.open(AT)
    sizes = {path.name[:3]: path.stat().st_size / 1e6 for path in (host.folder / AT).glob("files/*.bin")}
    whole = sum(sizes.values())
    expect(page.locator(".pg-starting")).to_have_text(f"Loading: {whole - sizes['app']:.1f} of {whole:.1f} MB")
    assert violations(page) == []
    page.locator(PLAY).tap()
    held[0].continue_()
    expect(player.find(".tl-lead")).to_have_text("Your turn.")
    player.take_turn()
    expect(player.find(".tl-lead")).to_have_text("Your turn.")
    revision = player.revision

    page.get_by_role("link", name="Puzzles").tap()
    page.get_by_role("link", name="Next puzzle").tap()
    for move in solutions(stock()["hexagon-1-001"])[0]:
        player.moving(lambda move=move: player.lay_freely(move))
    expect(player.root).to_contain_text("Solved")
    wait_until_kept(page)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")

    host.is_cut = True
    page.reload()
    assert page.url.endswith("?puzzle=hexagon-1-001")
    expect(player.root).to_contain_text("Solved")
    page.go_back(), page.go_back()
    expect(player.root).to_have_attribute("data-revision", revision)

    page.get_by_text("More", exact=True).tap()
    page.get_by_role("link", name="Saved work").tap()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export my work").tap()
    page.locator(".pg-upload input").set_input_files(download.value.path())
    expect(page.locator(".pg-right")).to_contain_text("here already")
    assert violations(page) == []


def test_homework_goes_from_the_desk_to_a_phone_with_no_network_and_back(visit, host, server):
    school = School(database(server))
    school.desk.add_roster(["Ignacio Sanz", "Zoë Roy"])
    teacher = visit()
    desk = teacher.page
    desk.context.add_cookies([{"name": "triolearn_teacher", "value": school.key, "url": server.url}])
    teacher.open("teach?tab=assign")
    for name in "Add the whole lesson", "Share":
        press(desk, name)
    desk.get_by_role("button", name="Give it as a link").click()
    expect(desk.get_by_text("so tests belong in class")).to_be_visible()
    desk.get_by_label("The address of your browser edition").fill(f"{host.url}/{AT}index.html")
    press(desk, "Save")
    expect(desk.get_by_alt_text("QR code of the link")).to_be_visible()

    phone = visit(PHONE, host).page
    phone.add_init_script("navigator.canShare = () => true; navigator.share = async (it) => { window.shared = it; }")
    phone.goto(desk.get_by_role("link", name="Try the link").get_attribute("href"))
    phone.get_by_role("link", name="The whole box").tap()
    phone.get_by_label("in the whole box?").fill("C(8,3)")
    phone.keyboard.press("Enter")
    expect(phone.locator(".pg-right")).to_be_visible()
    wait_until_kept(phone)
    host.is_cut = True
    phone.reload()
    for name in "All tasks", "Homework", "Hand in":
        phone.get_by_role("link", name=name, exact=True).first.tap()
    phone.get_by_label("Your full name").fill("Nacho")
    phone.get_by_role("button", name="Hand in").tap()
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Download the file").tap()
    assert phone.evaluate("shared.files[0].name") == download.value.suggested_filename
    assert violations(phone) == []

    files = {
        "nacho.txt": phone.evaluate("shared.files[0].text()").encode(),
        "cut.txt": download.value.path().read_bytes()[:99],
    }
    dropped = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    desk.locator("input[type=file]").set_input_files(dropped)
    expect(desk.get_by_role("row", name="cut.txt")).to_contain_text("damaged")
    choose(desk, "Nacho.*", "Ignacio Sanz")
    press(desk, "Take these in")
    expect(desk.get_by_role("row", name="Ignacio Sanz")).to_contain_text("1 / 6")
    press(desk, "See the grid")
    expect(desk.get_by_role("button", name="Ignacio Sanz, 4b: Solved")).to_be_visible()


def test_a_scorm_package_reports_resumes_and_keeps_two_pupils_apart(visit, assets, tmp_path):
    ZipFile(BytesIO(scorm_package(FOR_MOODLE, assets))).extractall(tmp_path / "package")
    (tmp_path / "scorm12.js").write_bytes(SCORM_AGAIN.files("dist/scorm12.js")["dist/scorm12.js"])
    (tmp_path / "index.html").write_text(PLATFORM)
    with StaticHost(tmp_path, is_careless=True) as platform:
        page = visit(at=platform).open().page
        frame = page.frame_locator("iframe")
        box = frame.locator(".pg-question input")

        def launch(pupil):
            page.evaluate("document.body.replaceChildren()")
            page.evaluate("id => launch({core: {student_id: id}, suspend_data: kept[id]?.suspend_data ?? ''})", pupil)
            frame.get_by_role("link", name="Question 1").click()

        launch("ana")
        page.evaluate("window.isAway = true")
        box.fill("C(8,3)")
        box.press("Enter")
        expect(frame.get_by_role("alert")).to_contain_text("not saving")
        page.evaluate("window.isAway = false")
        box.fill("half typed")
        launch("ben")
        expect(box).to_have_value("")
        ana = page.evaluate("kept.ana.core")
        assert (ana["score"]["raw"], ana["lesson_status"], ana["exit"]) == ("50", "incomplete", "suspend")
        launch("ana")
        expect(frame.locator(".pg-right")).to_be_visible()
        assert page.evaluate("[faults, kept.ben.core.score.raw]") == [[], ""]
        assert page.evaluate("indexedDB.databases()") == []


def test_a_full_store_starts_no_match_and_two_tabs_make_one_move(visit, host):
    first = visit(at=host).open(AT)
    wait_until_kept(first.page)
    devtools = first.page.context.new_cdp_session(first.page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.url, "quotaSize": 1})
    first.page.locator(PLAY).click()
    expect(first.page.get_by_role("alert")).to_contain_text("no room to save")
    expect(first.root).to_have_count(0)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.url})

    first.page.locator(PLAY).click()
    expect(first.root).to_be_visible()
    second = Player(first.page.context.new_page(), host).open(f"{AT}?page=play")
    expect(second.root).to_have_attribute("data-revision", first.revision)

    # Each tab is sent to lay the opening tile at one moment, and then both ask for the bot's turn.
    at_once = """at => setTimeout(() => document.querySelector(".tl-target .tl-reach").dispatchEvent(
        new MouseEvent("click", {bubbles: true})), at - Date.now())"""
    moment, before = first.page.evaluate("Date.now() + 300"), first.revision
    for each in first, second:
        each.page.evaluate(at_once, moment)
    for each in first, second:
        expect(each.root).not_to_have_attribute("data-revision", before)
        expect(each.find(".tl-lead")).to_have_text("Your turn.")
    expect(second.root).to_have_attribute("data-revision", first.revision)
    assert tiles(first).count() == tiles(second).count() > 0


def test_an_update_comes_whole_or_not_at_all_and_keeps_the_work(visit, host, assets, monkeypatch):
    player = visit(at=host).open(f"{AT}?page=scores")
    page, site = player.page, host.folder / AT
    page.get_by_label("Player 1").fill("Maite")
    page.get_by_role("button", name="Start keeping score").click()
    wait_until_kept(page)

    app = gzip.decompress(assets["app.bin"]).replace(b"About Tri-ominos", b"About the update")
    monkeypatch.setattr(folder, "assets", lambda: assets | {"app.bin": gzip.compress(app, 1)})
    (site / "files" / "mine.txt").touch()
    folder.write_site(site)
    [new] = site.glob("files/app.*")
    assert (site / "files" / "mine.txt").exists()
    check = """async () => {
        const worker = (await (await navigator.serviceWorker.ready).update()).installing;
        while (!["redundant", "activated"].includes(worker.state)) await new Promise(go => worker.onstatechange = go);
        return worker.state;
    }"""
    whole = new.read_bytes()
    new.write_bytes(whole[:-9])  # The upload is not finished.
    assert page.evaluate(check) == "redundant"
    new.write_bytes(whole)
    host.asked.clear()
    assert page.evaluate(check) == "activated"
    assert [path.rpartition("/")[2] for path in host.asked if "/files/" in path] == [new.name]

    host.is_cut = True
    page.get_by_text("More", exact=True).click()
    page.get_by_role("link", name="About").click()
    expect(page.get_by_role("heading", name="About the update")).to_be_visible()
    page.get_by_text("More", exact=True).click()
    page.get_by_role("link", name="Scores").click()
    expect(page.locator(".pg-main")).to_contain_text("Maite")


def test_with_storage_blocked_every_page_works_in_pyodide_as_it_does_here(visit, host):
    refusing = 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };'
    rewritten(host, "files/worker.*", lambda script: refusing + script)
    page = visit(at=host).open(f"{AT}?page=about").page
    expect(page.locator(".pg-notice")).to_contain_text("does not let triolearn save")

    [worker] = page.workers
    for path in "site/walk.py", "site/tab.py", "pages/tab.py", "play/driving.py":
        write = "([at, text]) => (python.FS.mkdirTree(at.replace(/[^/]*$/, '')), python.FS.writeFile(at, text))"
        worker.evaluate(write, [f"/app/tests/{path}", (ROOT / "tests" / path).read_text("utf-8")])

    def in_pyodide(call):
        program = f"import json; from tests.site import walk; json.dumps(walk.{call})"
        return json.loads(worker.evaluate("program => python.runPython(program)", program))

    recorded = cases("matches")
    assert in_pyodide(f"matches({[case['record'] for case in recorded]})") == [case["expected"] for case in recorded]
    for part in walk.pages, walk.lessons, walk.skills, walk.typed_words, walk.puzzles, walk.games:
        assert in_pyodide(f"{part.__name__}()") == json.loads(json.dumps(part())), part.__name__


@pytest.mark.parametrize(
    ("language", "is_file", "too_old"),
    [
        ("en", "cannot start from a file", "too old"),
        ("es-MX", "desde un archivo", "demasiado antiguo"),
        ("eu", "fitxategi batetik", "zaharregia"),
        ("fr-CA", "depuis un fichier", "trop ancien"),
    ],
)
def test_a_file_or_an_old_browser_is_told_in_the_visitors_language(browser, built, host, language, is_file, too_old):
    with browser.new_context(locale=language) as context:
        page = context.new_page()
        page.goto((built / "index.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text(is_file)
        rewritten(host, "index.html", lambda text: text.replace("const begin =", "syntax of the future"))
        page.goto(f"{host.url}/{AT}")
        expect(page.get_by_role("alert")).to_contain_text(too_old)


@pytest.mark.parametrize(
    ("data", "words"), [(b"Sign in to the Wi-Fi", "not be loaded"), (gzip.compress(b"?", mtime=0), "too old")]
)
def test_python_that_does_not_come_or_cannot_run_is_told(browser, host, data, words):
    next((host.folder / AT).glob("files/python.*")).write_bytes(data)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{host.url}/{AT}")
        expect(page.get_by_role("alert")).to_contain_text(words)
