"""The first release's addresses and cookies, which links and browsers still hold. Remove none."""

from datetime import date

from playwright.sync_api import expect

from tests.browser.tables import database
from tests.browser.tour import Tour
from tests.tables.seating import Clock, lobby
from triolearn.puzzles.pack import stock, write_pack
from triolearn.storage.puzzles import SavedPuzzles


def test_each_address_opens_what_it_did(visit, server):
    tour, engine = Tour(server), database(server)
    pack = SavedPuzzles(engine, "a maker", date.today).add_pack(write_pack([stock()["bridge-1-001"]]))
    table = lobby(engine, Clock(), ["Cyprien"], 2)
    here, desk = f"class?code={tour.code}", f"teach?class={tour.code}&tab="
    shows = {
        "": "Play against a bot",
        "puzzles?puzzle=count-1-001": "how many ways",
        "puzzles?map=1": "Today's puzzles",
        f"puzzles?pack={pack}&puzzle=bridge-1-001": "bridge",
        "explore": "Why that many?",
        "explore?lesson=1&step=2": "Add this tile",
        "explore?lesson=1&step=2&projector=1": "Clear",
        f"tables?code={table[0].look().code}": "Cyprien",
        f"{here}&work={tour.work['puzzles']}&puzzle=1": "Solved!",
        f"{here}&work={tour.work['lesson']}&step=2": "Add this tile",
        here: "You are Iñaki Etxeberria Goikoetxea",
        "class?another=1": "Join a class",
        f"{desk}invite": "Joined: 4",
        f"{desk}assign": "Set as homework",
        f"{desk}live": "Omar Haddad",
        f"{desk}students": "6 students",
        f"{desk}tables": "Split the class into tables",
        f"{desk}results": "Excel workbook",
        f"{desk}print": "Worksheet",
        f"{desk}settings": "Delete this class",
        "teach?new=1": "Make a class",
        f"projector?code={tour.code}&at=elsewhere": "4 have joined",
        "make": "Lay a board",
        "scores": "Keep score",
        "rules": "Double hexagon!",
        "about": "Allan Cowan",
    }
    player = tour.admit(visit())
    for address, words in shows.items():
        found = player.open(address).page.get_by_text(words).filter(visible=True)
        expect(found.first, f"/{address}").to_be_visible()

    chosen = {"triolearn_language": "es", "triolearn_pips": "1"}
    player.page.context.add_cookies([{"name": n, "value": v, "url": server.url} for n, v in chosen.items()])
    expect(player.open("puzzles?puzzle=hexagon-1-001").find(".tl-task")).to_contain_text("hexágono")
    expect(player.find(".tl-pip").first).to_be_attached()
