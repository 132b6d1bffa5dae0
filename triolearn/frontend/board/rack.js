import { classes, fill, html } from "../shared/dom.js";
import { loneTile } from "../shared/tiles.js";

const SIZES = { largest: 100, comfortable: 58, readable: 52, smallest: 45 };
const TILE_ASPECT = 0.9;

// The player's tiles. They shrink and wrap, so that a hand of 49 is all in view.
export class Rack {
  constructor(frame, onTile) {
    Object.assign(this, { onTile, count: 0, room: [0, 0] });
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
    fill(
      this.node,
      tiles.map((tile) =>
        html(
          "button",
          {
            class: classes("tl-hand-tile", {
              "tl-fits": fits(tile),
              "tl-dim": screen.active && !fits(tile),
              "tl-fresh": tile.fresh,
              "tl-chosen": tile.chosen,
              "tl-advised": tile.id === screen.suggested?.tile,
            }),
            "data-tile": tile.id,
            "data-focus": `tile:${tile.id}`,
            "aria-pressed": String(Boolean(tile.action ? tile.chosen : tile === selected)),
            "aria-label": tile.label ?? tile.id,
            tabindex: tile === stop ? "0" : "-1",
            onclick: (event) => this.onTile(tile.id, event),
          },
          loneTile(screen.look, tile),
        ),
      ),
    );
    this.count = tiles.length;
    this.resize();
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
