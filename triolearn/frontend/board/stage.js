import { classes, fill, fillOnChange, setAttribute, svg } from "../shared/dom.js";
import { centreOf, disc, face, numeral, triangle, turned } from "../shared/tiles.js";
import { Camera } from "./camera.js";

// The board itself. It is told the tiles and the places on offer, and reports a tap on a cell.
export class Stage {
  constructor(holder, overlays, onCell) {
    this.onCell = onCell;
    this.drawn = new Map();
    this.tiles = svg("g");
    this.cells = svg("g");
    [this.areas, this.marks, this.hints] = Array.from({ length: 3 }, () => svg("g", { "aria-hidden": "true" }));
    this.cursor = svg("g", { class: "tl-focus-ring" });
    const world = svg(
      "g",
      { class: "tl-world" },
      this.areas,
      this.tiles,
      this.marks,
      this.cells,
      this.hints,
      this.cursor,
    );
    // As an application, so that a screen reader passes the arrows on.
    this.node = svg("svg", { class: "tl-stage", role: "application" }, world);
    holder.prepend(this.node);
    this.camera = new Camera(this.node, world, overlays);
    // Not on the SVG, since a browser makes any SVG element that listens for focus a stop for Tab.
    holder.addEventListener("focusin", ({ target }) => this.showFocus(target));
  }

  showBoard(screen, previous) {
    this.screen = screen;
    const sameScene = screen.scene === previous?.scene;
    if (!sameScene) this.camera.reset();
    this.node.setAttribute("aria-label", screen.words.board);
    this.camera.edges.name(screen.words);
    const before = this.drawn;
    this.drawn = new Map();
    const isBeingRead = this.tiles.contains(this.node.getRootNode().activeElement);
    screen.tiles.forEach((tile, index) => {
      const key = `${tile.points}:${tile.numbers}:${screen.look.pips}`;
      const attributes = {
        class: classes("tl-tile", { "tl-new": sameScene }),
        role: "img",
        tabindex: "-1",
        "data-laid": tile.id,
        "data-focus": `laid:${tile.id}`,
      };
      const node = before.get(key) ?? this.tiles.appendChild(face(screen.look, tile.points, tile.numbers, attributes));
      setAttribute(node, "aria-label", screen.readings[index]);
      if (!isBeingRead) setAttribute(node, "tabindex", index === screen.tiles.length - 1 ? "0" : "-1");
      this.drawn.set(key, node);
    });
    for (const [key, node] of before) if (!this.drawn.has(key)) node.remove();
    const areas = (wanted) => (screen.areas ?? []).filter(wanted).map(area);
    fillOnChange(this.areas, screen.areas, () => areas(({ kind }) => kind !== "look"));
    fillOnChange(this.marks, [screen.revision, screen.areas, screen.ghosts, screen.look.pips], () => [
      screen.tiles.map(mark),
      (screen.ghosts ?? []).map((tile) =>
        (tile.planned ? planned : screen.suggested ? coached : hinted)(screen.look, tile),
      ),
      areas(({ kind }) => kind === "look"),
      screen.revision !== previous?.revision && cheer(screen),
    ]);
  }

  showChoice(screen, choices, refusal, tip) {
    const { tile, ghost, gaps, gap } = choices;
    const places = new Map(choices.places.map((place) => [place.cell, place]));
    const counts = new Map(gaps.map((each) => [each.cell, each]));
    const byId = new Map((screen.active || gaps.length ? screen.cells : []).map((cell) => [cell.id, cell]));
    const looked = (screen.areas ?? []).find(({ kind }) => kind === "look");
    const lookedAt = looked && screen.cells.find(({ points }) => String(points) === String(looked.points));
    const cells = [...new Set([...places.keys(), gap?.cell, lookedAt?.id, ...byId.keys()])]
      .map((id) => byId.get(id))
      .filter(Boolean);
    const draw = (cell) =>
      counts.has(cell.id) && !places.has(cell.id)
        ? this.gap(cell, counts.get(cell.id), cell.id === gap.cell, !places.size && cell.id !== screen.suggested?.cell)
        : this.cell(screen, cell, tile, places.get(cell.id));
    const nodes = cells.map(draw);
    const stops = nodes.filter((node) => node.hasAttribute("tabindex"));
    const resumes = (screen.free && !lookedAt) || this.cells.contains(this.node.getRootNode().activeElement);
    ((resumes && stops.find((node) => node.dataset.cell === this.visited)) || stops[0])?.setAttribute("tabindex", "0");
    fill(this.cells, nodes);
    const tried = refusal?.tile;
    const held = ghost && byId.get(ghost.cell);
    fill(
      this.hints,
      tip?.points && triangle(tip.points, 1, { class: "tl-area tl-taught" }),
      tip?.corners?.map((point) => disc(point, 0.11, { class: "tl-tip-corner" })),
      held && floating(screen.look, held.points, turned(tile.numbers, ghost.turn)),
      tried && !held && floating(screen.look, tried.points, tried.numbers),
      refusal?.corner && ["tl-fault-casing", "tl-fault"].map((name) => disc(refusal.corner, 0.47, { class: name })),
    );
    const offers = cells
      .filter(({ id }) => places.has(id))
      .map(({ id, points }) => ({ points, text: places.get(id).text }));
    const counted = gap && !offers.length && byId.get(gap.cell);
    const pointed = [
      looked,
      tip?.points && tip,
      screen.areas?.find(({ kind }) => kind === "aim"),
      screen.ghosts ?? [],
      screen.tiles.slice(-1),
      screen.tiles.filter((each) => each.mark),
      screen.areas ?? [],
    ];
    const pointsOf = (...shapes) => shapes.flat().flatMap((shape) => shape.points);
    this.camera.show({
      solid: pointsOf(screen.tiles),
      all: pointsOf(screen.tiles, screen.cells, screen.areas ?? [], screen.ghosts ?? []),
      wanted: [held, offers, counted, ...pointed].flat().filter(Boolean),
      isPuzzle: screen.free,
    });
  }

  // Beside a picked tile's places, the other gaps keep quiet.
  gap(cell, count, isCounted, isOnShow) {
    return svg(
      "g",
      {
        class: classes("tl-cell tl-gap", {
          "tl-offered": isOnShow,
          "tl-counted": isCounted,
          "tl-bonus": count.bonus,
          "tl-barren": !count.fits.length,
        }),
        ...this.control(cell, isOnShow && { "aria-label": count.label, "aria-pressed": String(isCounted) }),
      },
      triangle(cell.points, 1, { class: "tl-reach" }),
      isOnShow && [
        triangle(cell.points, 0.88, { class: "tl-dots" }),
        numeral(centreOf(cell.points), 0.22, count.text, "tl-worth"),
      ],
    );
  }

  // In a puzzle the places can be read before a tile is picked.
  cell(screen, cell, tile, place) {
    const offered = Boolean(place || cell.action || (screen.free && tile));
    const { label, title } = place ?? cell;
    return svg(
      "g",
      {
        class: classes("tl-cell", {
          "tl-offered": offered,
          "tl-target": place,
          "tl-taken": cell.action === "lift",
          "tl-barren": cell.barren,
          "tl-bonus": place?.bonus,
          "tl-advised": cell.id === screen.suggested?.cell && tile?.id === screen.suggested.tile,
        }),
        ...this.control(
          cell,
          (offered || screen.free) && { "aria-label": label, "aria-pressed": cell.pressed?.toString() },
        ),
      },
      title && svg("title", {}, title),
      triangle(cell.points, 1, { class: "tl-reach" }),
      offered && triangle(cell.points, 0.88, { class: "tl-dots" }),
      place && numeral(centreOf(cell.points), place.text.length > 2 ? 0.22 : 0.26, place.text, "tl-worth"),
    );
  }

  // Any cell takes a tap, to say why a tile does not fit. Only one with a name is a button.
  control({ id }, naming) {
    const tappable = { "data-cell": id, onclick: (event) => this.onCell(id, event) };
    return naming ? { ...tappable, ...naming, role: "button", tabindex: "-1", "data-focus": `cell:${id}` } : tappable;
  }

  showFocus(node) {
    const { cell, laid } = node.dataset;
    const shape = (cell ? this.screen.cells : this.screen.tiles).find(({ id }) => id === (cell ?? laid));
    if (!shape) return;
    this.visited = cell ?? this.visited;
    fill(
      this.cursor,
      ["tl-focus-casing", "tl-focus-line"].map((name) => triangle(shape.points, 1.08, { class: name })),
    );
    if (node.matches(":focus-visible")) this.camera.reveal(shape.points);
  }
}

function area({ points, kind, text }) {
  const outline = triangle(points, kind === "look" ? 1 : 0.95, { class: `tl-area tl-${kind}` });
  return [outline, text && numeral(centreOf(points), 0.21, text, "tl-worth tl-odds")];
}

function floating(look, points, numbers, name = "tl-ghost") {
  return svg("g", { class: name }, face(look, points, numbers), triangle(points, 1, { class: "tl-held" }));
}

function hinted(look, { points, numbers }) {
  return floating(look, points, numbers, "tl-suggested");
}

function planned(look, { points, numbers }) {
  return floating(look, points, numbers, "tl-suggested tl-planned");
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
    triangle(points, 1.01, { class: "tl-mark-shadow" }),
    triangle(points, 1.01, { class: "tl-mark-line" }),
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
