import { classes, html, patch, setAttribute, setText, svg } from "../shared/dom.js";
import { centreOf, UNIT } from "../shared/tiles.js";

const LEAST_DRAG = 8; // Pixels. Anything less is a tap.
const NEAR_SLOT = 0.6; // A piece that is let go this far from a slot still goes there.
const MOST_TAB_STOPS = 8; // With more, Tab stops at one piece, and the arrows reach the rest.
const LEAVING_TAKES = 250;
const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const outlinePoints = (spots = []) => spots.map(([x, y]) => `${x * UNIT},${y * UNIT}`).join(" ");

function drawShapes(node, markup = "") {
  if (node.markup === markup) return;
  const fresh = Object.assign(svg("g"), { innerHTML: markup });
  node.markup = markup;
  patch(node, [...fresh.childNodes]);
}

function distanceToBox([x, y], spots) {
  const off = (value, axis) => {
    const all = spots.map((spot) => spot[axis]);
    return Math.max(Math.min(...all) - value, value - Math.max(...all), 0);
  };
  return Math.hypot(off(x, 0), off(y, 1));
}

class StagePiece {
  constructor() {
    [this.art, this.reach] = [svg("g", { class: "pg-art" }), svg("polygon", { class: "pg-reach" })];
    this.node = svg("g", {}, this.art, this.reach);
    this.node.piece = this;
  }

  show(data) {
    this.data = data;
    const role = data.reach ? "button" : data.label ? "img" : "none";
    const look = classes("pg-piece", { "pg-usable": data.reach, "pg-draggable": data.slots || data.step });
    for (const [name, value] of Object.entries({ class: look, role, "data-piece": data.id })) {
      setAttribute(this.node, name, value);
    }
    this.node.ariaLabel = data.label ?? null;
    this.node.ariaHidden = data.label ? null : "true";
    setAttribute(this.reach, "points", outlinePoints(data.reach));
    drawShapes(this.art, data.svg);
  }

  // It turns the short way round, so its angle goes on counting past a whole turn.
  pose(changes = {}) {
    const { at, size, turn = 0, flipped } = { ...this.data, ...changes };
    this.angle = turn + 360 * Math.round(((this.angle ?? turn) - turn) / 360);
    const flip = flipped ? -1 : 1;
    this.node.style.setProperty("--upright", `rotate(${-this.angle}deg) scaleX(${flip})`);
    this.node.style.transform = `translate(${at[0] * UNIT}px, ${at[1] * UNIT}px) scale(${flip * size[0]}, ${size[1]}) rotate(${this.angle}deg)`;
  }

  leave() {
    this.show({ ...this.data, label: null, reach: undefined, id: "" });
    this.node.removeAttribute("tabindex");
    this.node.classList.add("pg-leaving");
    setTimeout(() => this.node.remove(), LEAVING_TAKES);
  }
}

// A toy's picture. It knows where pieces are, and sends each gesture to the server, which says what it does.
export class StageView {
  constructor(page) {
    Object.assign(this, { page, pieces: new Map(), title: html("p", { class: "pg-text pg-strong" }) });
    [this.backdrop, this.layer, this.slots] = [svg("g", { "aria-hidden": "true" }), svg("g"), svg("g")];
    this.picture = svg("svg", { role: "group" }, this.backdrop, this.layer, this.slots);
    this.node = html("div", { class: "pg-stage" }, this.title, this.picture);
    const listen = (type, act, options) => this.picture.addEventListener(type, act, options);
    listen("click", ({ target }) => !this.hasDragged && this.use(target));
    listen("keydown", (event) => this.press(event));
    listen("pointerdown", (event) => this.grip(event));
    listen("pointermove", (event) => this.pull(event));
    listen("pointerup", (event) => this.letGo(event));
    listen("pointercancel", (event) => this.letGo(event));
    listen("touchmove", (event) => this.drag && event.cancelable && event.preventDefault(), { passive: false });
  }

  show({ key, title, label, size, backdrop, pieces }) {
    const [old, focused] = [this.pieces, this.focused()];
    this.node.dataset.key = key;
    setText(this.title, title);
    this.title.hidden = !title;
    setAttribute(this.picture, "aria-label", label);
    setAttribute(this.picture, "viewBox", `0 0 ${size[0] * UNIT} ${size[1] * UNIT}`);
    this.picture.style.setProperty("--sides", size[0]);
    drawShapes(this.backdrop, backdrop);
    this.pieces = new Map(pieces.map(({ id }) => [id, old.get(id) ?? new StagePiece()]));
    for (const [id, piece] of old) if (!this.pieces.has(id)) piece.leave();
    for (const data of pieces) {
      const piece = this.pieces.get(data.id);
      if (piece.data !== data) piece.show(data);
      if (!old.has(data.id) && this.node.isConnected) piece.pose(data.from ? { at: data.from } : { size: [0, 0] });
    }
    this.arrange();
    this.picture.getBoundingClientRect(); // Motion starts from what the browser has laid out.
    for (const piece of this.pieces.values()) if (piece !== this.drag?.moving) piece.pose();
    this.hold(this.pieces.get(this.held?.data.id));
    const usable = this.setTabStops(focused);
    if (focused?.piece) (usable.includes(focused) ? focused : usable[0])?.focus({ preventScroll: true });
  }

  // Only what is out of order is moved, since that cuts its motion short.
  arrange() {
    let next = this.layer.firstChild;
    for (const { node } of this.pieces.values()) {
      while (next?.classList.contains("pg-leaving")) next = next.nextSibling;
      if (node === next) next = next.nextSibling;
      else this.layer.insertBefore(node, next);
    }
  }

  focused() {
    return this.picture.querySelector(":focus");
  }

  setTabStops(current) {
    const nodes = [...this.pieces.values()].map(({ node }) => node);
    const usable = nodes.filter(({ piece }) => piece.data.reach);
    const stops = usable.length > MOST_TAB_STOPS ? [usable.includes(current) ? current : usable[0]] : usable;
    for (const node of nodes) {
      if (node.piece.data.reach) setAttribute(node, "tabindex", stops.includes(node) ? "0" : "-1");
      else node.removeAttribute("tabindex");
    }
    return usable;
  }

  slotsOf(piece) {
    return this.part.slots.filter(({ id }) => piece?.data.slots?.includes(id));
  }

  hold(piece) {
    const slots = this.slotsOf(piece);
    this.held = slots.length ? piece : null;
    for (const each of this.pieces.values()) each.node.ariaPressed = each === this.held ? "true" : null;
    const named = ({ id, label }) => ({ role: "button", tabindex: "0", "data-slot": id, "aria-label": label });
    const node = (slot) => svg("polygon", { class: "pg-slot", points: outlinePoints(slot.reach), ...named(slot) });
    patch(this.slots, slots.map(node));
  }

  async send(piece, how) {
    this.hold(null);
    await this.page.send(this.part.key, { piece: piece.data.id, how });
    if (piece !== this.drag?.moving) piece.pose(); // Back to its place, if the gesture changed nothing.
  }

  use(target) {
    const [piece, slot] = [target.closest(".pg-usable")?.piece, target.dataset.slot];
    if (slot !== undefined) {
      this.held.node.focus({ preventScroll: true });
      return this.send(this.held, slot);
    }
    if (!piece || piece === this.held) return this.hold(null);
    const { taps, step, slots } = piece.data;
    if (taps || step) return this.send(piece, taps ? null : 1);
    if (slots.length === 1) return this.send(piece, slots[0]);
    this.hold(piece);
    this.page.say(this.part.held);
  }

  press(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Enter" || key === " ") {
      this.use(target);
      const nearest = this.held && this.slotNear(this.held, this.held.data.at, Infinity);
      [...this.slots.children].find(({ dataset }) => dataset.slot === nearest)?.focus();
    } else if (key === "Escape" && this.held) {
      this.held.node.focus();
      this.hold(null);
    } else if (key in ARROW_STEPS) {
      const among = this.held ? [...this.slots.children] : this.setTabStops();
      const next = among.at((among.indexOf(target) + ARROW_STEPS[key]) % among.length);
      if (!this.held) this.setTabStops(next);
      next.focus();
    } else return;
    event.preventDefault();
  }

  spotOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM().inverse());
    return [x / UNIT, y / UNIT];
  }

  // A tile can be gripped by a corner, though a tap there means something else.
  grip(event) {
    if (!event.isPrimary || event.button) return;
    const under = this.picture.getRootNode().elementsFromPoint(event.clientX, event.clientY);
    const piece = under.map((node) => node.closest(".pg-draggable")?.piece).find(Boolean);
    this.hasDragged = false;
    this.drag = piece && { piece, data: piece.data, began: event, start: this.spotOf(event) };
  }

  pull(event) {
    const { drag } = this;
    if (event.pointerId !== drag?.began.pointerId) return;
    const { piece, began, start } = drag;
    if (!drag.moving) {
      if (!event.buttons) return this.letGo(event); // It was let go outside the picture.
      if (Math.hypot(event.clientX - began.clientX, event.clientY - began.clientY) < LEAST_DRAG) return;
      drag.moving = piece;
      this.picture.setPointerCapture(event.pointerId);
      this.hold(piece);
      if (piece.data.slots) this.layer.append(piece.node);
    }
    const [{ at, slots, flipped, turn = 0 }, now] = [drag.data, this.spotOf(event)];
    piece.node.classList.add("pg-dragged");
    if (slots) {
      const [before, slot] = [drag.slot, this.slotNear(piece, now)];
      drag.slot = slot;
      if (piece.data.slides && slot && slot !== before)
        this.page.send(this.part.key, { piece: piece.data.id, how: slot });
      for (const node of this.slots.children) node.classList.toggle("pg-aimed", node.dataset.slot === drag.slot);
      piece.pose({ at: at.map((value, axis) => value + now[axis] - start[axis]) });
    } else {
      const bearing = ([x, y]) => (Math.atan2(y - at[1], x - at[0]) * 180) / Math.PI;
      drag.degrees = ((bearing(now) - bearing(start) + 540) % 360) - 180;
      piece.pose({ turn: turn + (flipped ? -drag.degrees : drag.degrees) });
    }
  }

  slotNear(piece, spot, within = NEAR_SLOT) {
    const far = ({ reach }) => distanceToBox(spot, reach);
    const off = ({ reach }) => Math.hypot(...centreOf(reach).map((value, axis) => value - spot[axis]));
    const near = this.slotsOf(piece).filter((slot) => far(slot) < within);
    return near.sort((a, b) => far(a) - far(b) || off(a) - off(b))[0]?.id;
  }

  letGo(event) {
    if (event.pointerId !== this.drag?.began.pointerId) return;
    const { moving: piece, slot, degrees } = this.drag;
    this.drag = null;
    if (!piece) return;
    this.hasDragged = true;
    setTimeout(() => Object.assign(this, { hasDragged: false })); // The click that ends a drag comes before this.
    piece.node.classList.remove("pg-dragged");
    // A quarter of a step is enough to say which way.
    const steps = degrees / piece.data.step;
    const how = slot ?? (Math.trunc(steps + 0.75 * Math.sign(steps)) || undefined);
    if (how !== undefined && event.type === "pointerup") return this.send(piece, how);
    this.hold(null);
    piece.pose();
  }
}
