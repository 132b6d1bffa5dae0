import { html, patch } from "../shared/dom.js";
import { RETRY_AFTER, Sender } from "../shared/sender.js";
import { turnTitle } from "./forms.js";
import { Pad } from "./pad.js";
import { lastEntry, padBody } from "./views.js";

const SECOND_TAP = { time: 450, reach: 30 };
const REPEATABLE = new Set(["digit", "erase", "draw", "undraw"]);
const BEGINS_A_TURN = new Set(["digit", "draw", "bonus", "seat"]);
const SCORE_DRAFT = "triolearn_score_draft";

// Joins the pad to the page and to the server.
class Scorepad {
  constructor(post) {
    this.body = html("div", { class: "body" });
    this.voice = html("div", { class: "pg-unseen", role: "status" });
    this.root = html("section", { class: "scorepad", tabindex: "-1" }, this.body, this.voice);
    // One phone cannot bury a server, and the whole table is waiting for it.
    this.sender = new Sender(this.root, () => this.waiting(), RETRY_AFTER);
    this.sender.post = post;
    this.pad = new Pad(
      (message) => this.sender.begin(message, this.pad.screen.revision),
      (text) => {
        this.voice.textContent = text;
      },
    );
    this.queue = [];
    this.root.addEventListener("click", (event) => this.click(event));
    this.root.addEventListener("keydown", (event) => this.key(event));
  }

  click(event) {
    const does = event.target.closest("button:not([aria-disabled=true])")?.dataset.does;
    if (does && !this.isSecondTap(event, does)) this.press(does);
  }

  // The second half of a double tap would land on whatever the first half has put under the finger.
  isSecondTap({ timeStamp, clientX, clientY }, does) {
    const { first } = this;
    if (
      first &&
      timeStamp - first.timeStamp < SECOND_TAP.time &&
      Math.hypot(clientX - first.clientX, clientY - first.clientY) < SECOND_TAP.reach
    ) {
      // A key has no place, so there it must be the same button.
      if (clientX || clientY || does === first.does) return true;
    }
    this.first = REPEATABLE.has(does.split(":")[0]) ? null : { timeStamp, clientX, clientY, does };
    return false;
  }

  key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const does = /^[0-9]$/.test(event.key) ? `digit:${event.key}` : { Backspace: "erase", Escape: "cancel" }[event.key];
    if (!does && !(event.repeat && event.key === "Enter")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!does) return;
    this.first = null;
    this.press(does);
    // So that three digits and Enter make a turn, wherever the focus was.
    if (does !== "cancel") this.find("enter")?.focus();
  }

  press(does) {
    const [name, given] = does.split(":");
    if (this.sender.pending) {
      // Quick fingers begin the next turn before the last is saved. Any other tap is impatience.
      if (!this.isLate && (this.queue.length || BEGINS_A_TURN.has(name))) this.queue.push(does);
      return;
    }
    this.pad.notice = "";
    this.pad[name](given === undefined || Number.isNaN(Number(given)) ? given : Number(given));
    this.show();
  }

  waiting() {
    this.isLate = true;
    this.queue = [];
    this.pad.refuse(this.pad.screen.words.waiting);
    this.show();
  }

  receive(screen) {
    const { pad } = this;
    const { pending } = this.sender;
    const before = pad.screen;
    pad.screen = screen;
    const isSaved = screen.saved === pending?.nonce;
    const answer = pending && screen.reply === pending.nonce ? screen.answer : null;
    const moved = screen.revision !== before?.revision;
    if (!before) this.recall();
    else if (isSaved && pad.edit) pad.corrected(before);
    else if (moved) pad.startAfresh();
    if (before?.fault || isSaved || answer) pad.notice = "";
    if (before && moved) this.announce();
    if (answer?.refusal || screen.fault) pad.refuse(answer?.refusal ?? screen.fault);
    if (answer && !moved) pad.question = answer.doubts ? answer : null;
    if (answer?.doubts) pad.say(answer.doubts.map(({ text }) => text).join(" "));
    const isAnswered = isSaved || answer;
    if (isAnswered) {
      this.sender.stop();
      this.isLate = false;
    }
    this.show();
    for (const does of isAnswered ? this.queue.splice(0) : []) {
      if (isSaved && pending.action === "add" && pad.draft?.kind === "turn" && this.find(does)) this.press(does);
    }
  }

  announce() {
    const { pad } = this;
    const { screen, draft, hand } = pad;
    const totals = screen.players.map(({ name, total }) => `${name} ${total}`).join(", ");
    const next = hand ? screen.players[draft.whose].says.hand : draft?.kind === "turn" ? turnTitle(pad) : screen.won;
    pad.say([lastEntry(screen), totals, screen.toCheck, next].filter(Boolean).join("\n"));
  }

  // A half-made entry outlives a refresh too, where the browser lets it be kept.
  recall() {
    this.pad.startAfresh();
    try {
      const { revision, ...kept } = JSON.parse(sessionStorage.getItem(SCORE_DRAFT));
      if (revision === this.pad.screen.revision) Object.assign(this.pad, kept);
    } catch {}
  }

  remember() {
    const { screen, live, edit, isListing, prefersTotals } = this.pad;
    try {
      sessionStorage.setItem(
        SCORE_DRAFT,
        JSON.stringify({ revision: screen.revision, live, edit, isListing, prefersTotals }),
      );
    } catch {}
  }

  find(does) {
    return [...this.body.querySelectorAll("button")].find(({ dataset }) => dataset.does === does);
  }

  show() {
    const { root, body, pad } = this;
    const focused = root.getRootNode().activeElement;
    const does = focused?.dataset.does;
    const hadFocus = body.contains(focused);
    const wasListing = Boolean(body.querySelector(".list"));
    const asked = this.asked;
    this.asked = pad.question;
    patch(body, padBody(pad));
    root.setAttribute("aria-label", pad.screen.words.title);
    root.dataset.revision = pad.screen.revision;
    body.setAttribute("aria-busy", Boolean(this.sender.pending));
    this.remember();
    // Back in the list, the entry that was open is where one wants to be.
    const opened = !wasListing && !pad.edit && pad.isListing && this.find(`open:${this.editedAt}`);
    this.editedAt = pad.edit?.at;
    if (opened) opened.scrollIntoView({ block: "center" });
    if (!hadFocus) return;
    const isNewView = wasListing !== Boolean(body.querySelector(".list")) || asked !== pad.question;
    const same =
      !isNewView && does && (focused.isConnected && focused.dataset.does === does ? focused : this.find(does));
    (opened || same || body.querySelector("[data-first]")).focus({ preventScroll: true });
  }
}

export function scorepadView(page) {
  let unanswered = null;
  // The pad repeats a message until it is answered, and the channel already keeps it.
  const scorepad = new Scorepad(async (message) => {
    if (unanswered === message.nonce) return;
    unanswered = message.nonce;
    await page.send(view.part.key, message);
    if (unanswered === message.nonce) unanswered = null;
  });
  const view = {
    node: scorepad.root,
    show: ({ screen }) => scorepad.receive(screen),
    close: () => scorepad.sender.stop(),
    focus: () => scorepad.root.focus({ preventScroll: true }),
  };
  return view;
}
