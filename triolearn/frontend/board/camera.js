import { UNIT } from "../shared/tiles.js";
import { Edges } from "./edges.js";

// Scales are in pixels to a cell's side. Below the least, the camera follows the action and lets the rest go.
const LARGEST_FIT = 128;
const LEAST = { puzzle: 50.5, narrow: 52, wide: 64 }; // A numeral is 14 px at 50.
const ZOOM_LIMITS = [14, 320];
const DRAG_THRESHOLD = 8;
// A wide frame has room at its sides for the notes and the zoom buttons. A low one keeps no room for news to come.
const WIDE = 900;
const WIDE_SIDE = 200;
const LOW = 300;
const NEWS = 54;
const EDGE_BUTTON = 34;
const SURROUNDINGS = 0.9; // In sides: how much to show beyond what matters, if there is room.
const AXES = [
  ["x", "width"],
  ["y", "height"],
];

function boxOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

function within(value, middle, reach) {
  return clamp(value, middle - Math.max(0, reach), middle + Math.max(0, reach));
}

// Shows the whole board while its numerals can be read, and after that the part where the action is.
export class Camera {
  constructor(frame, world, { news, foot }) {
    Object.assign(this, { frame, world, all: [], wanted: [], pointers: new Map(), sizes: new Map() });
    Object.assign(this, { news, foot, edges: new Edges(this) });
    frame.after(this.edges.node);
    frame.addEventListener("pointerdown", (event) => this.press(event));
    frame.addEventListener("pointermove", (event) => this.drag(event));
    for (const name of ["pointerup", "pointercancel", "pointerleave"]) {
      frame.addEventListener(name, (event) => this.pointers.delete(event.pointerId));
    }
    frame.addEventListener("click", (event) => this.dragged && event.detail && event.stopPropagation(), true);
    frame.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    // The sizes are kept, because asking for them while redrawing would force a layout.
    const observer = new ResizeObserver((entries) => {
      const before = this.size?.width;
      for (const { target, contentRect } of entries) this.sizes.set(target, contentRect);
      this.size = this.sizes.get(frame.parentNode);
      this.follow(this.size?.width === before);
    });
    for (const node of [frame.parentNode, news, foot]) observer.observe(node);
  }

  reset() {
    Object.assign(this, { view: null, chosenScale: null, showsAll: false, subject: null });
  }

  // `solid` are the points of the tiles, and `all` those of the empty cells too.
  // `wanted` are the shapes that matter now, the most important first. One with `text` is a place on offer.
  show({ solid, all, wanted, isPuzzle }) {
    const subject = String([all.length, ...wanted.map(({ points }) => points)]);
    if (subject === this.subject) return;
    Object.assign(this, { solid, all, wanted, isPuzzle, subject, revealed: null });
    this.showsAll &&= !wanted.some(({ text }) => text) || this.view?.scale >= LEAST.puzzle;
    this.follow(true);
  }

  reveal(points) {
    this.revealed = { points };
    if (this.view) this.moveTo(this.including([points], this.view, this.room()), true);
  }

  fitAll() {
    Object.assign(this, { chosenScale: null, showsAll: true });
    this.follow(true);
  }

  zoom(factor, glide = true, [dx, dy] = [0, 0]) {
    const { x, y, scale } = this.view;
    const next = clamp(scale * factor, Math.min(scale, ZOOM_LIMITS[0]), ZOOM_LIMITS[1]);
    const shift = 1 / scale - 1 / next;
    Object.assign(this, { chosenScale: next, showsAll: false });
    this.moveTo({ x: x + dx * shift, y: y + dy * shift, scale: next }, glide);
  }

  pan(dx, dy, glide = true) {
    const { x, y, scale } = this.view;
    this.moveTo({ x: x - dx / scale, y: y - dy / scale, scale }, glide);
  }

  lookTowards(way) {
    const [place, room] = [this.placeTowards(way), this.room()];
    if (place) return this.reveal(place.points);
    const { x, y, scale } = this.view;
    const step = { x: x + (0.6 * way[0] * room.width) / scale, y: y + (0.6 * way[1] * room.height) / scale, scale };
    this.moveTo(this.filled(step, room), true);
  }

  placeTowards(way) {
    return this.wanted.find(({ points, text }) => text && points.some((point) => this.beyond(point, way) > 0.2));
  }

  isCutTowards(way) {
    return (this.isPuzzle ? this.all : this.solid).some((point) => this.beyond(point, way) > 0.2);
  }

  // How many sides a point lies out of view, that way.
  beyond([x, y], [dx, dy]) {
    const { view, size } = this;
    return (x - view.x) * dx + (y - view.y) * dy - (dx ? size.width : this.applied.height) / 2 / view.scale;
  }

  room() {
    const { width, height } = this.size;
    const [news, foot] = [this.news, this.foot].map((node) => this.sizes.get(node)?.height ?? 0);
    const isLow = height < LOW;
    const top = Math.max(news + 9, isLow ? 0 : NEWS);
    const [bottom, side] = width < WIDE ? [foot + 7, 6] : [6, WIDE_SIDE];
    const inner = Math.max(height - top - bottom, height / 2);
    const y = Math.min(top + inner / 2, height - inner / 2);
    return {
      width: width - 2 * side,
      height: inner,
      x: width / 2,
      y,
      top: y - inner / 2,
      bottom: height - y - inner / 2,
      isLow,
    };
  }

  follow(glide) {
    if (!this.all.length || !this.size?.width) return;
    const [room, all] = [this.room(), boxOf(this.all)];
    const whole = clamp(Math.min(room.width / all.width, room.height / all.height), 1, LARGEST_FIT);
    const least = this.showsAll ? 0 : this.isPuzzle ? LEAST.puzzle : this.size.width < WIDE ? LEAST.narrow : LEAST.wide;
    const { x, y } = this.view ?? all;
    const view = { x, y, scale: this.chosenScale ?? Math.max(whole, least) };
    const shapes = [this.revealed, ...this.wanted].filter(Boolean).map(({ points }) => points);
    this.moveTo(this.including(shapes, view, room), glide);
  }

  // The nearest view that wastes no room beyond the board.
  filled(view, room) {
    const all = boxOf(this.all);
    const along = ([at, span]) => [at, within(view[at], all[at], (all[span] - room[span] / view.scale) / 2)];
    return { ...view, ...Object.fromEntries(AXES.map(along)) };
  }

  // The nearest view that holds the first shape and as many of the others as fit, clear of the edges' buttons.
  including(shapes, view, room) {
    if (!shapes.length) return this.filled(view, room);
    const all = boxOf(this.all);
    const span = (name) => {
      const isCut = all[name] * view.scale > room[name] + 1 && !(name === "height" && room.isLow);
      return (room[name] - (isCut ? 2 * EDGE_BUTTON : 0)) / view.scale;
    };
    const spans = { width: span("width"), height: span("height") };
    const fits = (box) => box.width <= spans.width + 0.02 && box.height <= spans.height + 0.02;
    const box = boxOf(
      shapes.reduce((held, points) => (fits(boxOf([...held, ...points])) ? [...held, ...points] : held)),
    );
    const along = ([at, name]) => [at, within(view[at], box[at], (spans[name] - box[name]) / 2 - SURROUNDINGS)];
    return this.filled({ ...view, ...Object.fromEntries(AXES.map(along)) }, room);
  }

  moveTo(view, glide) {
    const [all, room] = [boxOf(this.all), this.room()];
    const [x, y] = AXES.map(([at, span]) => within(view[at], all[at], all[span] / 2));
    const { scale } = view;
    Object.assign(this, { view: { x, y, scale }, applied: room });
    this.edges.node.classList.toggle("tl-low", room.isLow || Boolean(this.isPuzzle));
    this.edges.show(room);
    const transform = `translate(${room.x - x * scale}px, ${room.y - y * scale}px) scale(${scale / UNIT})`;
    if (transform === this.transform) return;
    this.world.classList.toggle("tl-glide", glide);
    this.world.style.transform = this.transform = transform;
  }

  // On a large screen the whole table is enlarged, so its pixels are not the pointer's.
  offsetOf({ clientX, clientY }) {
    const { left, top, width } = this.frame.getBoundingClientRect();
    const [room, enlarged] = [this.room(), width / this.size.width];
    return [(clientX - left) / enlarged - room.x, (clientY - top) / enlarged - room.y];
  }

  press(event) {
    if (!this.pointers.size) this.dragged = false;
    if (event.button === 0) this.pointers.set(event.pointerId, this.offsetOf(event));
  }

  drag(event) {
    const from = this.pointers.get(event.pointerId);
    if (!from) return;
    const to = this.offsetOf(event);
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    if (!this.dragged && Math.hypot(dx, dy) < DRAG_THRESHOLD) return;
    this.dragged = true;
    this.pointers.set(event.pointerId, to);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return this.pan(dx, dy, false);
    const span = (point) => Math.max(1, Math.hypot(point[0] - other[0], point[1] - other[1]));
    this.zoom(span(to) / span(from), false, other);
  }

  wheel(event) {
    // A notebook must still scroll past the board.
    if (!event.ctrlKey && !this.frame.closest(".tl-page")) return;
    event.preventDefault();
    const pixels = event.deltaMode ? event.deltaY * 30 : event.deltaY;
    this.zoom(Math.exp(-clamp(pixels, -60, 60) / 300), false, this.offsetOf(event));
  }
}
