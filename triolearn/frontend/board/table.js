import { fill, fillOnChange, html, keptWhole, patch, setAttribute, setText } from "../shared/dom.js";
import { Aside } from "./aside.js";
import { Choices } from "./choices.js";
import { Countdown } from "./countdown.js";
import { makeTabStop } from "./focus.js";
import { listenForKeys, ZOOM_STEP } from "./keys.js";
import { Link } from "./link.js";
import { actionButton, counterRow, panel, seatChip } from "./panels.js";
import { Rack } from "./rack.js";
import { Stage } from "./stage.js";
import { Tips } from "./tips.js";
import { Voice } from "./voice.js";

const DOUBLE_TAP = 350;
// On a larger screen, such as a projector's, everything grows as if it were this size.
const ROOMY = { width: 1100, height: 700 };
// These cost nothing, and are often pressed several times in a row.
const STEPPING = ["forward", "back", "go"];

// The whole playing surface. It knows no rule: it shows a screen, and sends what the player picks.
export class Table {
  // `href` gives the link to an address of the app.
  constructor(name, href = (to) => to) {
    const part = (tag, id, attributes) => (this[id] = html(tag, { class: `tl-${id}`, ...attributes }));
    this.root = html("div", {
      class: `tl-root ${name}`,
      role: "group",
      tabindex: "-1",
      "data-lm-suppress-shortcuts": "true",
    });
    this.link = new Link(this.root, () => this.showOffline());
    this.frame = html("div", { class: "tl-frame" });
    this.voice = new Voice();
    this.choices = new Choices();
    this.aside = new Aside(name === "tl-notebook" ? null : href);
    this.tips = new Tips(() => this.choose({}));
    this.rack = new Rack(this.frame, (tile, event) => this.pickTile(tile, event));
    this.status = html(
      "div",
      { class: "tl-status" },
      part("div", "advice"),
      part("div", "details"),
      part("b", "lead"),
      " ",
      part("span", "prompt"),
    );
    const actions = html("div", { class: "tl-actions" }, part("div", "buttons"), part("div", "tools"));
    this.dock = html("div", { class: "tl-dock" }, this.status, this.rack.node, actions, part("div", "why"));
    this.dock.append(this.tips.node);
    const news = html("div", { class: "tl-news" }, part("div", "event"));
    this.countdown = new Countdown((words) => (this.screen.active || this.screen.panel) && this.voice.say(words));
    const foot = html(
      "div",
      { class: "tl-foot" },
      html("div", {}, part("b", "facts"), " ", part("span", "note")),
      part("div", "zoom"),
    );
    const middle = html("div", { class: "tl-middle" }, news, foot);
    this.stage = new Stage(middle, { news, foot }, (cell, event) => this.pickCell(cell, event));
    this.layout = html(
      "div",
      { class: "tl-layout" },
      part("div", "top"),
      this.dock,
      part("div", "side"),
      this.aside.node,
      middle,
    );
    this.frame.append(this.layout);
    this.root.append(this.frame, this.voice.node);
    // The table takes the focus when it appears, and these are read out then. A notebook can hold several tables.
    const describing = [this.top, this.note, this.event, this.status];
    for (const node of describing) node.id = `tl-${Math.random().toString(36).slice(2)}`;
    this.root.setAttribute("aria-describedby", describing.map(({ id }) => id).join(" "));
    new ResizeObserver(
      ([
        {
          contentRect: { width, height },
        },
      ]) => {
        this.root.style.setProperty("--enlarged", Math.max(1, Math.min(width / ROOMY.width, height / ROOMY.height)));
      },
    ).observe(this.root);
    this.root.addEventListener("focusin", ({ target }) => makeTabStop(this.root, target));
    listenForKeys(this);
    // Not every touch screen counts the taps of a double tap.
    this.root.addEventListener("pointerdown", (event) => (this.touched = event.pointerType === "touch"));
  }

  show(data) {
    const { pips, lang } = data;
    const screen = { ...data, lang, pips: undefined, look: { ...data.look, pips: Boolean(pips) } };
    // While somebody thinks, most answers change nothing to look at. A redraw could lose a click.
    const { reply, auto, progress, clock, ...visible } = screen;
    const text = JSON.stringify(visible);
    const isRefusedAgain = screen.refusal && this.link.isAnswerToPlayer(screen);
    const previous = this.screen;
    this.screen = screen;
    this.link.receive(screen);
    setText(this.aside.progress, progress);
    this.countdown.set(clock);
    if (text === this.shown && !isRefusedAgain && !this.wasOffline) return;
    Object.assign(this, { shown: text, refusal: screen.refusal, wasOffline: false });
    this.choices.follow(screen, previous);
    if (lang) setAttribute(this.root, "lang", lang); // Setting it again would restyle every tile.
    this.root.setAttribute("aria-label", screen.words.table);
    this.showZoom();
    this.voice.follow(screen, previous);
    if (isRefusedAgain || screen.refusal?.text !== previous?.refusal?.text) this.voice.refuse(screen.refusal?.text);
    this.keepingFocus(() => {
      this.showSurroundings(previous);
      this.stage.showBoard(screen, previous);
      this.showChoice();
    });
    this.voice.isMuted = false;
    if (this.focused() && screen.panel && screen.panel.kind !== previous?.panel?.kind) this.focus(this.side.firstChild);
    // So that Enter takes the hint.
    if (this.focused() && this.choices.isNewHint) {
      this.focus(this.root.querySelector(".tl-cell.tl-advised, .tl-button.tl-advised"));
    }
    this.root.dataset.revision = screen.revision;
  }

  showOffline() {
    if (!this.wasOffline) this.voice.say(this.screen.words.offline);
    this.wasOffline = true;
    this.say(null, this.screen.words.offline);
  }

  showZoom() {
    const { camera } = this.stage;
    const { words, keys } = this.screen;
    const controls = [
      ["zoomOut", "−", () => camera.zoom(1 / ZOOM_STEP)],
      ["zoomIn", "+", () => camera.zoom(ZOOM_STEP)],
      ["fit", "", () => camera.fitAll()],
      ["keys", "?", () => this.ask("keys")],
    ];
    const control = ([id, sign, onclick]) => {
      const label = words[id] ?? keys.title;
      return html("button", { class: `tl-${id}`, "aria-label": label, title: label, "data-focus": id, onclick }, sign);
    };
    fillOnChange(this.zoom, words.fit, () => controls.map(control));
  }

  showSurroundings(previous) {
    const { screen } = this;
    const task = screen.task && html("div", { class: "tl-task" }, screen.task);
    const counters = screen.counters && counterRow(screen.counters);
    patch(this.top, [...(screen.seats ?? []).map(seatChip), task, counters].filter(Boolean));
    this.layout.classList.toggle("tl-sandbox", Boolean(screen.counters));
    this.layout.classList.toggle("tl-free", Boolean(screen.free));
    this.layout.classList.toggle("tl-underway", Boolean(screen.underway));
    this.layout.classList.toggle("tl-coaching", Boolean(screen.tools));
    fillOnChange(this.tools, screen.tools, () => screen.tools?.map((button) => this.sendButton(button)));
    const why = screen.why && { id: "why", label: screen.why.title, key: "w" };
    fillOnChange(this.why, why, () => why && this.sendButton(why));
    setText(this.advice, screen.advice);
    fillOnChange(this.details, screen.details, () => screen.details?.map((line) => html("p", {}, keptWhole(line))));
    setText(this.facts, screen.facts);
    setText(this.note, screen.note);
    setText(this.event, screen.event?.text);
    this.event.classList.toggle("tl-cheered", Boolean(screen.event?.cheer));
    this.layout.dataset.panel = screen.panel?.kind ?? "";
    const shown = screen.panel && {
      ...screen.panel,
      lines: [screen.refusal?.text, ...screen.panel.lines].filter(Boolean),
    };
    fill(
      this.side,
      shown &&
        panel(
          screen.look,
          shown,
          shown.buttons.map((button) => this.sendButton(button)),
        ),
    );
    const buttons = this.side.querySelector(".tl-buttons");
    if (buttons) buttons.before(this.countdown.node);
    else this.status.append(this.countdown.node);
    if (screen.event?.cheer && previous && screen.revision !== previous.revision) {
      const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
      if (!still) this.event.animate({ transform: ["scale(.6)", "scale(1.15)", "scale(1)"] }, 450);
    }
  }

  showChoice() {
    const { screen, choices, refusal } = this;
    const { tile, ghost, card, gap } = choices;
    const turning = ghost && [
      actionButton({ id: "turn", label: screen.words.turn, key: "r" }, () => this.turnGhost()),
      actionButton({ id: "place", label: screen.words.place, primary: true }, (event) =>
        this.send(event, { action: "place", tile: tile.id, cell: ghost.cell, turn: ghost.turn }),
      ),
    ];
    const buttons = (screen.buttons ?? []).map((button) => ({
      ...button,
      advised: button.id === screen.suggested?.action,
    }));
    const source = [buttons, screen.ask, screen.scene, ghost && [tile.id, ghost, screen.words.turn]];
    const offered = ghost ? buttons.filter(({ id }) => id === "hint") : buttons;
    fillOnChange(this.buttons, source, () => [
      offered.map((button) => this.sendButton(button)),
      turning || (screen.ask && this.question()),
    ]);
    this.layout.dataset.aside = card?.kind ?? "";
    this.aside.show(
      screen.look,
      card,
      gap,
      (button) => this.sendButton(button),
      (to, event) => this.send(event, { action: "go", to }),
    );
    const picked = tile && tile.id === screen.suggested?.tile && screen.active ? screen.suggested : tile;
    const prompt = ghost ? screen.words.turnPrompt : (picked?.prompt ?? screen.prompt);
    this.say(screen.lead, prompt);
    this.voice.update("lead", screen.lead);
    this.voice.update("prompt", prompt);
    this.voice.update("ghost", ghost && tile.lies?.[ghost.turn]);
    this.voice.update("card", card?.title, !gap && card?.lines);
    this.voice.update("gap", gap?.says, gap?.chance);
    const tip = this.tips.show(screen, card);
    this.voice.update("tip", tip?.title, tip?.says);
    if (refusal) this.say(null, refusal.text);
    this.status.classList.toggle("tl-refused", Boolean(refusal));
    this.rack.show(screen, tile, this.focused());
    this.stage.showChoice(screen, choices, refusal, tip);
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
      maxlength: "300",
      size: ask.label.length + 1,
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
    return html(
      "form",
      { class: "tl-ask", onsubmit },
      input,
      actionButton({ id: "answer", label: ask.button, primary: true }),
    );
  }

  sendButton(button) {
    if (["why", "keys"].includes(button.id)) return actionButton(button, () => this.ask(button.id));
    return actionButton(button, (event) => this.send(event, { action: button.id, to: button.to }));
  }

  // Opens or closes a card that the page holds already. Beside a panel there is no room, so it is only read out.
  ask(card) {
    if (this.screen.panel) return this.voice.say(this.screen.keys.lines);
    this.choose({ asked: this.choices.asked === card ? null : card });
  }

  // The reply to a first click can come before the second, so the revision alone does not stop a double click.
  // A third click and later ones are meant, unless they come as fast as a double click.
  isRepeat(event) {
    const isQuick = event.timeStamp - this.sentAt < DOUBLE_TAP;
    return event.detail === 2 || (isQuick && event.detail > (this.touched ? 0 : 1));
  }

  send(event, message) {
    const isAlone = this.screen.free || this.screen.counters;
    const isHarmless = STEPPING.includes(message.action) || (["undo", "turn"].includes(message.action) && isAlone);
    if (this.isRepeat(event) && !isHarmless) return;
    this.sentAt = event.timeStamp;
    this.link.send(message);
  }

  choose(changes) {
    this.refusal = null;
    Object.assign(this.choices, changes);
    this.keepingFocus(() => this.showChoice());
  }

  pickTile(id, event) {
    const { action } = this.screen.rack.find((tile) => tile.id === id);
    if (action) return this.send(event, { action, tile: id });
    this.choose({ selected: id, ghost: null, followsHint: false });
    if (!event.detail) this.focus(this.root.querySelector('.tl-offered[tabindex="0"]'));
  }

  pickCell(cell, event) {
    const { screen } = this;
    const { tile, ghost, gaps } = this.choices;
    const { action } = screen.cells.find(({ id }) => id === cell);
    const isPlace = this.choices.places.some((place) => place.cell === cell);
    if (action && !isPlace) {
      if (screen.counters) this.choose({ selected: null });
      return this.send(event, { action, cell });
    }
    if (screen.active && !isPlace && cell === screen.suggested?.cell)
      return this.choose({ selected: screen.suggested.tile, followsHint: true });
    if (gaps.length && !isPlace) return this.choose({ counted: cell, selected: null, ghost: null });
    if (!tile) {
      this.voice.refuse(screen.words.pickFirst);
      return this.say(screen.lead, screen.words.pickFirst);
    }
    if (ghost?.cell === cell) return this.turnGhost();
    const turns = screen.free ? [0, 1, 2] : (tile.places.find((place) => place.cell === cell)?.turns ?? [null]);
    if (turns.length === 1 || (screen.free && new Set(tile.numbers).size === 1)) {
      return this.send(event, { action: "place", tile: tile.id, cell, turn: turns[0] });
    }
    this.choose({ ghost: { cell, turns, turn: turns[0] } });
    if (!event.detail) this.focus(this.buttons.querySelector(".tl-primary"));
  }

  turnGhost() {
    const { cell, turns, turn } = this.choices.ghost;
    this.choose({ ghost: { cell, turns, turn: turns[(turns.indexOf(turn) + 1) % turns.length] } });
  }

  stepBack() {
    const { ghost, selected } = this.choices;
    const key = ghost ? `cell:${ghost.cell}` : `tile:${selected}`;
    this.choose(ghost ? { ghost: null } : { selected: null });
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
    node?.focus({ preventScroll: true });
    if (node?.matches("button:focus-visible")) node.scrollIntoView({ block: "nearest" });
  }

  // If the control that had the keyboard's focus has gone, the focus goes to where the next move starts.
  keepingFocus(redraw) {
    const before = this.focused();
    const key = before?.dataset.focus;
    redraw();
    if (!key || (this.focused() === before && isShown(before))) return;
    this.focus([this.control(key), ...this.startingControls()].find(isShown));
  }

  startingControls() {
    const wanted = [".tl-panel", ".tl-buttons > .tl-primary", '.tl-hand-tile[tabindex="0"]', ".tl-dock .tl-button"];
    return [...wanted.map((selector) => this.root.querySelector(selector)), this.root];
  }
}

function isShown(node) {
  return node?.getClientRects().length > 0;
}
