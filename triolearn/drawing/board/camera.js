import { UNIT } from "./tiles.js";

// Scales are in pixels to a cell's side.
const LARGEST_FIT = 128;
const EASY_TO_TAP = 56;
const ZOOM_LIMITS = [14, 320];
const DRAG_THRESHOLD = 8;
// The news and the zoom buttons lie over the board. A wide frame has room for the notes and buttons at its sides.
const NARROW_INSET = { top: 50, bottom: 46, side: 8 };
const WIDE_INSET = { top: 46, bottom: 6, side: 200 };
const WIDE = 1000;
// Counting on a phone leaves little height, so the news is hidden and the zoom buttons stand at the side.
const CRAMPED_INSET = { top: 4, bottom: 4, side: 40 };

function boxOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

// Fits the board to its frame, until the player zooms or pans.
export class Camera {
  constructor(frame, world) {
    Object.assign(this, { frame, world, all: [], wanted: [], manual: null, pointers: new Map() });
    frame.addEventListener("pointerdown", (event) => this.press(event));
    frame.addEventListener("pointermove", (event) => this.drag(event));
    for (const name of ["pointerup", "pointercancel", "pointerleave"]) {
      frame.addEventListener(name, (event) => this.pointers.delete(event.pointerId));
    }
    frame.addEventListener("click", (event) => this.dragged && event.detail && event.stopPropagation(), true);
    frame.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    // The size is kept, because asking for it while redrawing would force a layout.
    new ResizeObserver(([{ contentRect }]) => {
      const glide = contentRect.width === this.size?.width;
      this.size = contentRect;
      this.apply(glide);
    }).observe(frame.parentNode);
  }

  // `wanted` are the points that the player needs now, so that no move depends on dragging.
  show(all, wanted) {
    const changed = String(wanted) !== String(this.wanted);
    Object.assign(this, { all, wanted });
    if (this.manual && changed && !wanted.every((point) => this.sees(point))) this.manual = null;
    this.apply(true);
  }

  reveal(points) {
    if (points.every((point) => this.sees(point))) return;
    const { x, y } = boxOf(points);
    this.moveTo({ x, y, scale: this.view.scale }, true);
  }

  fitAll() {
    Object.assign(this, { manual: null, wanted: [] });
    this.apply(true);
  }

  zoom(factor, glide = true, [dx, dy] = [0, 0]) {
    const { x, y, scale } = this.view;
    const next = clamp(scale * factor, Math.min(scale, ZOOM_LIMITS[0]), ZOOM_LIMITS[1]);
    const shift = 1 / scale - 1 / next;
    this.moveTo({ x: x + dx * shift, y: y + dy * shift, scale: next }, glide);
  }

  pan(dx, dy, glide = true) {
    const { x, y, scale } = this.view;
    this.moveTo({ x: x - dx / scale, y: y - dy / scale, scale }, glide);
  }

  moveTo({ x, y, scale }, glide) {
    const box = boxOf(this.all);
    this.manual = {
      x: clamp(x, box.x - box.width / 2, box.x + box.width / 2),
      y: clamp(y, box.y - box.height / 2, box.y + box.height / 2),
      scale,
    };
    this.apply(glide);
  }

  room() {
    const { width, height } = this.size;
    const isCramped = this.isCounting && getComputedStyle(this.frame).getPropertyValue("--cramped");
    const inset = isCramped ? CRAMPED_INSET : width < WIDE ? NARROW_INSET : WIDE_INSET;
    const inner = Math.max(height - inset.top - inset.bottom, height / 2);
    const middle = Math.min(inset.top + inner / 2, height - inner / 2);
    return { width: width - 2 * inset.side, height: inner, x: width / 2, y: middle };
  }

  sees([x, y]) {
    const room = this.room();
    const { view } = this;
    return (
      Math.abs(x - view.x) * view.scale <= room.width / 2 + 1 && Math.abs(y - view.y) * view.scale <= room.height / 2 + 1
    );
  }

  fitted(room) {
    const scaleFor = (box) => Math.max(1, Math.min(room.width / box.width, room.height / box.height));
    const all = boxOf(this.all);
    const whole = Math.min(scaleFor(all), LARGEST_FIT);
    if (whole >= EASY_TO_TAP || !this.wanted.length) return { x: all.x, y: all.y, scale: whole };
    // Too small for a finger: close in on the places on offer, but keep as much of the board as fits.
    const wanted = boxOf(this.wanted);
    const scale = clamp(scaleFor(wanted), whole, EASY_TO_TAP);
    const slackX = Math.max(0, room.width / scale - wanted.width - 1.5) / 2;
    const slackY = Math.max(0, room.height / scale - wanted.height - 1.5) / 2;
    return {
      x: clamp(all.x, wanted.x - slackX, wanted.x + slackX),
      y: clamp(all.y, wanted.y - slackY, wanted.y + slackY),
      scale,
    };
  }

  apply(glide) {
    if (!this.all.length || !this.size?.width) return;
    const room = this.room();
    const { x, y, scale } = (this.view = this.manual ?? this.fitted(room));
    const transform = `translate(${room.x - x * scale}px, ${room.y - y * scale}px) scale(${scale / UNIT})`;
    if (transform === this.transform) return;
    this.world.classList.toggle("tl-glide", glide);
    this.world.style.transform = this.transform = transform;
  }

  offsetOf({ clientX, clientY }) {
    const { left, top } = this.frame.getBoundingClientRect();
    const room = this.room();
    return [clientX - left - room.x, clientY - top - room.y];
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
