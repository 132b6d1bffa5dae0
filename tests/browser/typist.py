"""Somebody who uses only the keys, and checks at each press that the focus can be seen."""

from playwright.sync_api import expect

from triolearn.engine.tiles import turns

_FOCUS = """(root, selector) => {
    const node = root.getRootNode().activeElement;
    if (!root.contains(node)) return {where: "outside", isSeen: false};
    const onBoard = node.closest(".tl-stage"), ring = root.querySelector(".tl-focus-line");
    const box = (onBoard ? ring : node).getBoundingClientRect(), frame = (onBoard ?? root).getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const style = getComputedStyle(onBoard ? ring : node);
    const isDrawn = onBoard ? style.visibility === "visible" : style.outlineStyle !== "none";
    return {
        where: node.dataset.focus ?? "table",
        isSeen: isDrawn && x > frame.left && x < frame.right && y > frame.top && y < frame.bottom,
        isThere: node.matches(selector),
    };
}"""


class Typist:
    def __init__(self, player):
        self.player = player

    def is_on(self, selector="*"):
        focus = self.player.root.evaluate(_FOCUS, selector)
        assert focus["isSeen"], focus["where"]
        return focus["isThere"]

    def press(self, key):
        self.player.page.keyboard.press(key)

    def move(self, key):
        self.player.moving(lambda: self.press(key))
        assert self.is_on()

    def go(self, selector, key="ArrowRight"):
        for _ in range(60):
            if self.is_on(selector):
                return
            self.press(key)
        raise AssertionError(f"{key} never reached {selector}")

    def tab_to(self, selector):
        """Forwards or backwards, so as never to leave the table."""
        wanted = self.player.find(selector).first
        expect(wanted).to_be_attached()
        is_behind = wanted.evaluate("node => node.compareDocumentPosition(node.getRootNode().activeElement) === 4")
        self.go(selector, "Shift+Tab" if is_behind else "Tab")

    def use(self, action):
        self.tab_to(f'[data-action="{action}"]')
        self.move("Enter")

    def go_to_tile(self, selector):
        self.tab_to(".tl-hand-tile")
        self.go(selector)

    def hold_over(self, placement):
        self.go_to_tile(f'[data-tile="{placement.tile}"]')
        self.press("Enter")
        self.go(f'[data-cell="{placement.cell}"]')
        self.press("Enter")

    def lay_freely(self, placement):
        def lay():
            self.hold_over(placement)
            if not placement.tile.is_triple:
                for _ in range(turns(placement.tile.numbers).index(placement.numbers)):
                    self.press("r")
                self.press("Enter")

        self.player.moving(lay)
        assert self.is_on()

    def take_turn(self):
        """Place the first tile that fits, or else draw or pass."""
        player = self.player
        if not player.find(".tl-fits").count():
            return self.move("d" if player.action("draw").count() else "p")
        self.go_to_tile(".tl-fits")
        self.press(" ")
        assert self.is_on(".tl-target")
        if not player.find(".tl-tile").count() and len(set(player.find(".tl-fits").first.text_content())) > 1:
            self.press("Enter")  # An opening tile can be turned first.
        return self.move("Enter")


def listen(player):
    """From now on, `heard` gives each sentence that is added to a live region."""
    expect(player.root).to_be_visible()
    player.root.evaluate(
        """root => {
            root.heard = [];
            const observer = new MutationObserver(changes => {
                root.heard.push(...changes.flatMap(change => [...change.addedNodes].map(node => node.textContent)));
            });
            for (const region of root.querySelectorAll("[aria-live]")) observer.observe(region, {childList: true});
        }"""
    )
    return Typist(player)


def heard(player):
    return player.root.evaluate("root => root.heard.splice(0)")


def accessible(page):
    """Chromium's own accessibility tree, as (role, name, properties)."""
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    return [
        (
            node["role"]["value"],
            node.get("name", {}).get("value"),
            {each["name"]: each["value"].get("value") for each in node.get("properties", ())},
        )
        for node in nodes
        if not node["ignored"]
    ]
