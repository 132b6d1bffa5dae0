import { fill, html, setText } from "./dom.js";
import { listenForKeys, ZOOM_STEP } from "./keys.js";
import { Link } from "./link.js";
import { actionButton, panel, seatChip } from "./panels.js";
import { Rack } from "./rack.js";
import { Stage } from "./stage.js";

const DOUBLE_TAP = 350;
// These cost nothing, and are often pressed several times in a row.
const STEPPING = ["undo", "forward", "back"];

// The whole playing surface. It knows no rule: it shows a screen, and sends what the player picks.
export class Table {
  constructor(name) {
    const part = (tag, id, attributes) => (this[id] = html(tag, { class: `tl-${id}`, ...attributes }));
    this.root = html("div", { class: `tl-root ${name}`, tabindex: "-1", "data-lm-suppress-shortcuts": "true" });
    this.link = new Link(this.root, () => this.say(null, this.screen.words.offline));
    this.rack = new Rack(this.root, (tile, event) => this.pickTile(tile, event));
    this.status = html("div", { class: "tl-status", role: "status" }, part("div", "advice"), part("b", "lead"), " ", part("span", "prompt"));
    this.dock = html("div", { class: "tl-dock" }, this.status, this.rack.node, part("div", "buttons"));
    const news = html("div", { class: "tl-news", role: "status" }, part("div", "event"));
    const foot = html("div", { class: "tl-foot" }, html("div", {}, part("b", "facts"), " ", part("span", "note")), part("div", "zoom"));
    const middle = html("div", { class: "tl-middle" }, news, foot);
    this.stage = new Stage(middle, (cell, event) => this.pickCell(cell, event));
    this.layout = html("div", { class: "tl-layout" }, part("div", "top"), this.dock, part("div", "side"), middle);
    this.root.append(this.layout);
    listenForKeys(this);
    // Not every touch screen counts the taps of a double tap.
    this.root.addEventListener("pointerdown", (event) => (this.touched = event.pointerType === "touch"));
  }

  get tile() {
    return this.screen.rack?.find((tile) => tile.id === this.selected);
  }

  show(screen) {
    const text = JSON.stringify(screen);
    if (text === this.shown) return;
    const previous = this.screen;
    Object.assign(this, { screen, shown: text, refusal: screen.refusal });
    this.link.receive(screen);
    if (screen.revision !== previous?.revision || screen.active !== previous?.active) this.startTurn();
    if (!previous) this.showZoom();
    this.keepingFocus(() => {
      this.showSurroundings(previous);
      this.stage.showBoard(screen, previous);
      this.showChoice();
    });
    this.root.dataset.revision = screen.revision;
  }

  // With only one tile that fits, there is nothing to choose: show its places at once.
  startTurn() {
    const fitting = (this.screen.rack ?? []).filter((tile) => tile.places?.length);
    const kept = fitting.find((tile) => tile.id === this.selected);
    this.selected = (fitting.length === 1 ? fitting[0] : kept)?.id;
    this.ghost = null;
  }

  showZoom() {
    const { camera } = this.stage;
    const controls = [
      ["zoomOut", "−", () => camera.zoom(1 / ZOOM_STEP)],
      ["zoomIn", "+", () => camera.zoom(ZOOM_STEP)],
      ["fit", "", () => camera.fitAll()],
    ];
    const control = ([id, sign, onclick]) => {
      const label = this.screen.words[id];
      return html("button", { class: `tl-${id}`, "aria-label": label, title: label, onclick }, sign);
    };
    fill(this.zoom, controls.map(control));
  }

  showSurroundings(previous) {
    const { screen } = this;
    fill(this.top, (screen.seats ?? []).map(seatChip), screen.task && html("div", { class: "tl-task" }, screen.task));
    this.layout.classList.toggle("tl-free", Boolean(screen.free));
    setText(this.advice, screen.advice);
    setText(this.facts, screen.facts);
    setText(this.note, screen.note);
    setText(this.event, screen.event?.text);
    this.event.classList.toggle("tl-cheered", Boolean(screen.event?.cheer));
    this.layout.dataset.panel = screen.panel?.kind ?? "";
    const shown = screen.panel && { ...screen.panel, lines: [screen.refusal?.text, ...screen.panel.lines].filter(Boolean) };
    fill(this.side, shown && panel(screen.look, shown, shown.buttons.map((button) => this.sendButton(button))));
    if (screen.event?.cheer && previous && screen.revision !== previous.revision) {
      const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
      if (!still) this.event.animate({ transform: ["scale(.6)", "scale(1.15)", "scale(1)"] }, 450);
    }
  }

  showChoice() {
    const { screen, tile, ghost, refusal } = this;
    const turning = ghost && [
      actionButton({ id: "turn", label: `↻ ${screen.words.turn}`, key: "r" }, () => this.turnGhost()),
      actionButton({ id: "place", label: screen.words.place, primary: true }, (event) => this.send(event, { action: "place", tile: tile.id, cell: ghost.cell, turn: ghost.turn })),
    ];
    fill(this.buttons, turning || [(screen.buttons ?? []).map((button) => this.sendButton(button)), screen.ask && this.question()]);
    this.say(screen.lead, ghost ? screen.words.turnPrompt : (tile?.prompt ?? screen.prompt));
    if (refusal) this.say(null, refusal.text);
    this.status.classList.toggle("tl-refused", Boolean(refusal));
    this.rack.show(screen, tile);
    this.stage.showChoice(screen, tile, ghost, refusal);
  }

  say(lead, prompt) {
    setText(this.lead, lead);
    setText(this.prompt, prompt);
  }

  // What has been typed outlives a redraw, but not the puzzle.
  question() {
    const { ask, scene } = this.screen;
    if (this.typed?.scene !== scene) this.typed = { scene, text: "" };
    const input = html("input", {
      inputmode: "numeric",
      maxlength: "12",
      value: this.typed.text,
      placeholder: ask.label,
      "aria-label": ask.label,
      "data-focus": "answer",
      oninput: () => (this.typed.text = input.value),
    });
    const onsubmit = (event) => {
      event.preventDefault();
      this.link.send({ action: "answer", text: input.value });
    };
    return html("form", { class: "tl-ask", onsubmit }, input, actionButton({ id: "answer", label: ask.button, primary: true }));
  }

  sendButton(button) {
    return actionButton(button, (event) => this.send(event, { action: button.id }));
  }

  // The reply to a first click can come before the second, so the revision alone does not stop a double click.
  // A third click and later ones are meant, unless they come as fast as a double click.
  isRepeat(event) {
    const isQuick = event.timeStamp - this.sentAt < DOUBLE_TAP;
    return event.detail === 2 || (isQuick && event.detail > (this.touched ? 0 : 1));
  }

  send(event, message) {
    if (this.isRepeat(event) && !STEPPING.includes(message.action)) return;
    this.sentAt = event.timeStamp;
    this.link.send(message);
  }

  choose(changes) {
    Object.assign(this, { refusal: null }, changes);
    this.keepingFocus(() => this.showChoice());
  }

  pickTile(id, event) {
    const { action } = this.screen.rack.find((tile) => tile.id === id);
    if (action) return this.send(event, { action, tile: id });
    this.choose({ selected: id, ghost: null });
    if (!event.detail) this.focus(this.root.querySelector(".tl-offered"));
  }

  pickCell(cell, event) {
    const { tile, ghost, screen } = this;
    const { action } = screen.cells.find(({ id }) => id === cell);
    if (action) return this.send(event, { action, cell });
    if (!tile) return this.say(screen.lead, screen.words.pickFirst);
    if (ghost?.cell === cell) return this.turnGhost();
    const turns = screen.free ? [0, 1, 2] : (tile.places.find((place) => place.cell === cell)?.turns ?? [null]);
    if (turns.length === 1 || (screen.free && new Set(tile.numbers).size === 1)) {
      return this.send(event, { action: "place", tile: tile.id, cell, turn: turns[0] });
    }
    this.choose({ ghost: { cell, turns, turn: turns[0] } });
    if (!event.detail) this.focus(this.buttons.querySelector(".tl-primary"));
  }

  turnGhost() {
    const { turns, turn } = this.ghost;
    this.choose({ ghost: { ...this.ghost, turn: turns[(turns.indexOf(turn) + 1) % turns.length] } });
  }

  stepBack() {
    const key = this.ghost ? `cell:${this.ghost.cell}` : `tile:${this.selected}`;
    this.choose(this.ghost ? { ghost: null } : { selected: null });
    this.focus(this.control(key));
  }

  focused() {
    const active = this.root.getRootNode().activeElement;
    return this.root.contains(active) ? active : null;
  }

  control(key) {
    return [...this.root.querySelectorAll("[data-focus]")].find((node) => node.dataset.focus === key);
  }

  focus(node) {
    node?.focus({ preventScroll: !node.dataset.tile });
    if (node?.dataset.cell && node.matches(":focus-visible")) this.stage.revealCell(this.screen, node.dataset.cell);
  }

  // Redrawing drops the keyboard's focus, so put it back, or else where the next move starts.
  keepingFocus(redraw) {
    const before = this.focused();
    const key = before?.dataset.focus;
    if (key) before.blur(); // Removing a focused node in mid-redraw would force a layout.
    redraw();
    if (key) (this.control(key) ?? this.startingControl()).focus({ preventScroll: true });
  }

  startingControl() {
    const wanted = [".tl-panel", ".tl-primary", '.tl-hand-tile[tabindex="0"]'];
    return wanted.map((selector) => this.root.querySelector(selector)).find(Boolean) ?? this.root;
  }
}
