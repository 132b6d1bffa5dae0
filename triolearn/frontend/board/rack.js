import { classes, html, setAttribute } from "../shared/dom.js";
import { loneTile } from "../shared/tiles.js";

const SIZES = { largest: 100, comfortable: 58, readable: 52, smallest: 45 };
const TILE_ASPECT = 0.9;

// The player's tiles. They shrink and wrap, so that a hand of 49 is all in view.
export class Rack {
  constructor(frame, onTile) {
    Object.assign(this, { onTile, buttons: new Map(), count: 0, room: [0, 0] });
    this.node = html("div", { class: "tl-rack", role: "toolbar" });
    // Measured here, and applied a frame later, so that neither a redraw nor this observer forces a layout.
    const observer = new ResizeObserver(() => {
      this.room = [this.node.clientWidth, frame.clientHeight];
      requestAnimationFrame(() => this.resize());
    });
    for (const node of [frame, this.node]) observer.observe(node);
  }

  show(screen, selected, focused) {
    const tiles = screen.rack ?? [];
    const fits = (tile) => Boolean(screen.active && (screen.free || tile.places.length));
    const stop = tiles.find(({ id }) => id === focused?.dataset.tile) ?? selected ?? tiles.find(fits) ?? tiles[0];
    this.node.setAttribute("aria-label", screen.words.rack);
    // Each tile keeps its button, since drawing them all anew would slow every move.
    const before = this.buttons;
    const name = (tile) => `${tile.id} ${tile.numbers} ${screen.look.pips}`;
    this.buttons = new Map(tiles.map((tile) => [name(tile), before.get(name(tile)) ?? this.button(screen.look, tile)]));
    for (const [key, node] of before) if (!this.buttons.has(key)) node.remove();
    tiles.forEach((tile, at) => {
      const node = this.buttons.get(name(tile));
      const attributes = {
        class: classes("tl-hand-tile", {
          "tl-fits": fits(tile),
          "tl-dim": screen.active && !fits(tile),
          "tl-fresh": tile.fresh,
          "tl-chosen": tile.chosen,
          "tl-advised": tile.id === screen.suggested?.tile,
        }),
        "aria-pressed": String(Boolean(tile.action ? tile.chosen : tile === selected)),
        "aria-label": tile.label ?? tile.id,
        tabindex: tile === stop ? "0" : "-1",
      };
      for (const [attribute, value] of Object.entries(attributes)) setAttribute(node, attribute, value);
      if (this.node.children[at] !== node) this.node.insertBefore(node, this.node.children[at] ?? null);
    });
    this.count = tiles.length;
    this.resize();
  }

  button(look, tile) {
    const onclick = (event) => this.onTile(tile.id, event);
    return html("button", { "data-tile": tile.id, "data-focus": `tile:${tile.id}`, onclick }, loneTile(look, tile));
  }

  resize() {
    const [width, height] = this.room;
    if (!width) return;
    const rows = (size) => Math.ceil(this.count / Math.max(1, Math.floor(width / size)));
    const tooTall = (size) => rows(size) * size * TILE_ASPECT > height * (size > SIZES.comfortable ? 0.18 : 0.4);
    let size = SIZES.largest;
    while (size > SIZES.smallest && tooTall(size)) size -= 1;
    // A little smaller is better than a last row of one or two.
    const tighter = Math.floor(width / Math.ceil(this.count / (rows(size) - 1)));
    if (tighter >= Math.max(0.8 * size, Math.min(size, SIZES.readable))) size = tighter;
    this.node.style.setProperty("--size", `${size}px`);
  }
}
