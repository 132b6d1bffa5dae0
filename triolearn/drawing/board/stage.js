import { Camera } from "./camera.js";
import { classes, fill, svg } from "./dom.js";
import { centreOf, disc, face, numeral, triangle, turned } from "./tiles.js";

// The board itself. It is told the tiles and the places on offer, and reports a tap on a cell.
export class Stage {
  constructor(holder, onCell) {
    this.onCell = onCell;
    this.drawn = new Map();
    [this.areas, this.tiles, this.marks, this.cells, this.hints] = Array.from({ length: 5 }, () => svg("g"));
    const world = svg("g", { class: "tl-world" }, this.areas, this.tiles, this.marks, this.cells, this.hints);
    this.node = svg("svg", { class: "tl-stage", role: "group" }, world);
    holder.prepend(this.node);
    this.camera = new Camera(this.node, world);
  }

  showBoard(screen, previous) {
    const sameScene = screen.scene === previous?.scene;
    if (!sameScene) this.camera.manual = null;
    this.node.setAttribute("aria-label", screen.words.board);
    const before = this.drawn;
    this.drawn = new Map();
    for (const tile of screen.tiles) {
      const key = `${tile.points}:${tile.numbers}`;
      const attributes = { class: classes("tl-tile", { "tl-new": sameScene }), role: "img", "aria-label": tile.label };
      this.drawn.set(key, before.get(key) ?? this.tiles.appendChild(face(screen.look, tile.points, tile.numbers, attributes)));
    }
    const newest = screen.tiles.at(-1);
    if (this.camera.manual && this.drawn.size > before.size) this.camera.reveal(newest.points);
    for (const [key, node] of before) if (!this.drawn.has(key)) node.remove();
    const isSamePosition = screen.revision === previous?.revision;
    if (isSamePosition && screen.advice === previous.advice) return;
    const areas = (wanted) => (screen.areas ?? []).filter(wanted).map(area);
    fill(this.areas, areas(({ kind }) => kind !== "look"));
    const ghosts = (screen.ghosts ?? []).map((tile) => (screen.suggested ? coached : hinted)(screen.look, tile));
    fill(this.marks, screen.tiles.map(mark), ghosts, areas(({ kind }) => kind === "look"), !isSamePosition && cheer(screen));
  }

  showChoice(screen, choices, refusal) {
    const { tile, ghost, gaps, gap } = choices;
    const places = new Map(choices.places.map((place) => [place.cell, place]));
    const counts = new Map(gaps.map((each) => [each.cell, each]));
    const cells = screen.active || gaps.length ? screen.cells : [];
    const draw = (cell) =>
      counts.has(cell.id) && !places.has(cell.id)
        ? this.gap(cell, counts.get(cell.id), cell.id === gap.cell, !places.size && cell.id !== screen.suggested?.cell)
        : this.cell(screen, cell, tile, places.get(cell.id));
    fill(this.cells, cells.map(draw));
    const tried = refusal?.tile;
    const held = ghost && cells.find((cell) => cell.id === ghost.cell);
    fill(
      this.hints,
      held && floating(screen.look, held.points, turned(tile.numbers, ghost.turn)),
      tried && !held && floating(screen.look, tried.points, tried.numbers),
      refusal?.corner && disc(refusal.corner, 0.47, { class: "tl-fault" }),
    );
    const pointsOf = (shapes) => shapes.flatMap((shape) => shape.points);
    const wanted = screen.active ? cells.filter((cell) => places.has(cell.id)) : screen.suggested ? (screen.ghosts ?? []) : [];
    this.camera.isCounting = gaps.length > 0;
    this.camera.show(pointsOf([...screen.tiles, ...screen.cells, ...(screen.areas ?? [])]), pointsOf(wanted));
  }

  // Beside a picked tile's places, the other gaps keep quiet.
  gap(cell, count, isCounted, isOnShow) {
    return svg(
      "g",
      {
        class: classes("tl-cell tl-gap", { "tl-offered": isOnShow, "tl-counted": isCounted, "tl-bonus": count.bonus, "tl-barren": !count.fits.length }),
        "data-cell": cell.id,
        "data-focus": `cell:${cell.id}`,
        role: "button",
        tabindex: isOnShow && "0",
        "aria-label": `${cell.label}. ${count.text}`,
        "aria-pressed": String(isCounted),
        onclick: (event) => this.onCell(cell.id, event),
      },
      triangle(cell.points, 1, { class: "tl-reach" }),
      isOnShow && [triangle(cell.points, 0.88, { class: "tl-dots" }), numeral(centreOf(cell.points), 0.2, count.text, "tl-worth")],
    );
  }

  cell(screen, cell, tile, place) {
    const offered = Boolean(place || cell.action || (screen.free && tile));
    return svg(
      "g",
      {
        class: classes("tl-cell", {
          "tl-offered": offered,
          "tl-target": place,
          "tl-taken": cell.action === "lift",
          "tl-bonus": place?.bonus,
          "tl-advised": cell.id === screen.suggested?.cell && tile?.id === screen.suggested.tile,
        }),
        "data-cell": cell.id,
        "data-focus": offered && `cell:${cell.id}`,
        role: offered && "button",
        tabindex: offered && "0",
        "aria-label": offered && [place?.label, cell.label].filter(Boolean).join(". "),
        onclick: (event) => this.onCell(cell.id, event),
      },
      place && svg("title", {}, place.label),
      triangle(cell.points, 1, { class: "tl-reach" }),
      offered && triangle(cell.points, 0.88, { class: "tl-dots" }),
      place && numeral(centreOf(cell.points), 0.24, place.text, "tl-worth"),
    );
  }

  revealCell(screen, id) {
    this.camera.reveal(screen.cells.find((cell) => cell.id === id).points);
  }
}

function area({ points, kind }) {
  return triangle(points, kind === "look" ? 1 : 0.95, { class: `tl-area tl-${kind}` });
}

function floating(look, points, numbers, name = "tl-ghost") {
  return svg("g", { class: name }, face(look, points, numbers), triangle(points, 1, { class: "tl-held" }));
}

function hinted(look, { points, numbers }) {
  return floating(look, points, numbers, "tl-suggested");
}

// Circled, so that it is found at once on a large board.
function coached(look, { points, numbers }) {
  return [disc(centreOf(points), 0.72, { class: "tl-halo" }), floating(look, points, numbers, "tl-coached")];
}

function mark({ points, mark }) {
  if (!mark) return null;
  const centre = centreOf(points);
  return svg(
    "g",
    { class: "tl-mark", style: `--seat: ${mark.colour}`, "aria-hidden": "true" },
    triangle(points, 0.97, { class: "tl-mark-shadow" }),
    triangle(points, 0.97, { class: "tl-mark-line" }),
    mark.badge && disc(centre, 0.095, { class: "tl-badge-disc" }),
    mark.badge && numeral([centre[0], centre[1] - 0.01], 0.13, mark.badge, "tl-badge-symbol"),
  );
}

function cheer({ event, tiles }) {
  if (!event?.cheer) return null;
  const centre = centreOf(tiles.find((tile) => tile.id === event.cheer.cell).points);
  const { rings } = event.cheer;
  return svg(
    "g",
    { class: "tl-cheer" },
    rings.map((point) => disc(point, 0.47, { class: "tl-ring" })),
    (rings.length ? rings : [centre]).map((point) =>
      [0, 1, 2].map((wave) => disc(point, 0.5, { class: "tl-wave", style: `animation-delay: ${wave * 0.22}s` })),
    ),
  );
}
