import { html, svg } from "../shared/dom.js";
import { asksForHands, isFilled, nextHand, tileName, tilesOf } from "./drafts.js";
import { keyFace, padTile } from "./tile.js";

// `does` is a method of the pad and its argument, as in "digit:4". It also names the button when focus is restored.
export function padButton(does, attributes, ...children) {
  return html("button", { type: "button", "data-does": does, ...attributes }, ...children);
}

// One that stays down. A screen reader must also hear when it is not.
function padToggle(does, isPressed, ...children) {
  return padButton(does, { "aria-pressed": String(isPressed) }, ...children);
}

export function padHeading(text) {
  return html("h2", { tabindex: "-1", "data-first": "" }, text);
}

function labelledKey(does, attributes, name, points) {
  return padButton(does, attributes, html("span", {}, name), points && [" ", html("small", {}, points)]);
}

function digitKeys({ screen }, largest, isForTile) {
  const { look, words } = screen;
  const key = (_, number) =>
    isForTile
      ? padButton(
          `digit:${number}`,
          { "aria-label": number, class: "coloured", style: `background:${look.colours[number]}` },
          keyFace(look, number),
        )
      : padButton(`digit:${number}`, {}, String(number));
  const columns = largest < 4 ? largest + 1 : Math.ceil((largest + 1) / 2);
  const attributes = { class: "keys", role: "group", "aria-label": words.numbers, style: `--columns:${columns}` };
  return html("div", attributes, Array.from({ length: largest + 1 }, key));
}

// What has been typed, what it is for, and a line of help that gives way to a notice.
function padDisplay(pad, typed, title, help) {
  const arrow = svg("path", { d: "M9 5h12v14H9l-7-7zM12 9l6 6m0-6l-6 6" });
  const below = pad.notice ? html("p", { class: "notice" }, pad.notice) : html("p", {}, help);
  return html(
    "div",
    { class: "display" },
    typed,
    html("div", { class: "prompt" }, padHeading(title), below),
    typed &&
      padButton(
        "erase",
        { class: "icon", "aria-label": pad.screen.words.erase },
        svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, arrow),
      ),
  );
}

function typedTile({ screen }, digits) {
  return html(
    "div",
    digits ? { class: "typed", role: "img", "aria-label": tileName(screen, digits) } : { class: "typed" },
    padTile(screen, digits),
  );
}

function typedNumber(text) {
  return html("div", { class: "typed number" }, text);
}

function enterButton(pad, label) {
  const { words } = pad.screen;
  return padButton("enter", { class: "primary" }, label ?? (pad.edit ? words.save : words.enter));
}

export function turnTitle({ screen, edit, draft }) {
  if (draft.seat === null) return screen.words.whoOpens;
  const due = edit ? screen.lines[edit.at].due : screen.due;
  return screen.players[draft.seat].says[due === null ? "opens" : "turn"];
}

function turnForm(pad) {
  const { screen, draft, edit } = pad;
  const { words } = screen;
  const drawn = screen.draws[Math.min(draft.draws, screen.draws.length - 1)];
  const isOpening = !edit && screen.due === null;
  const advice = !edit && !(isOpening && draft.seat !== null) && screen.advice;
  const bonus = ({ id, name, points }) =>
    labelledKey(`bonus:${id}`, { "aria-pressed": String(draft.bonus === id) }, name, points);
  const help = draft.digits.length === 3 && !isOpening ? words.tapBonus : advice || words.tapTile;
  const mayPass = edit || draft.draws >= screen.passAfter;
  return [
    padDisplay(pad, typedTile(pad, draft.digits), turnTitle(pad), draft.draws ? html("b", {}, drawn.told) : help),
    digitKeys(pad, screen.largest, true),
    isOpening
      ? html("div", { class: "row" }, screen.isRandom && padButton("random", {}, words.random))
      : html("div", { class: "row bonuses", role: "group", "aria-label": words.bonus }, screen.bonuses.map(bonus)),
    html(
      "div",
      { class: "row" },
      padButton("undraw", { class: "icon", "aria-label": words.undraw, "aria-disabled": !draft.draws }, "−"),
      labelledKey("draw", {}, words.draw, screen.drawCost),
      labelledKey("pass", {}, words.pass, mayPass && drawn.passCost),
      enterButton(pad),
    ),
  ];
}

function howEnded({ screen, edit }) {
  const { words, players } = screen;
  return [
    padHeading(words.howEnded),
    html(
      "div",
      { class: "choices" },
      players.map(({ says }, seat) => padButton(`ended:${seat}`, {}, says.out)),
    ),
    html("div", { class: "row" }, padButton("ended", {}, words.blocked)),
    edit?.action !== "correct" && html("div", { class: "row" }, padButton("playOn", {}, words.playOn)),
  ];
}

function endForm(pad) {
  const { screen, draft } = pad;
  const { words, players } = screen;
  if (!draft.isChosen) return howEnded(pad);
  const how = draft.seat === null ? words.blocked : players[draft.seat].says.out;
  const back = padButton("rechoose", {}, words.back);
  if (!asksForHands(draft, screen))
    return [padDisplay(pad, null, how, ""), html("div", { class: "row" }, back, enterButton(pad))];
  const { asTotal, digits } = draft.hands[draft.whose];
  const tiles = asTotal ? [] : tilesOf(digits);
  const held = (tile, at) =>
    padButton(
      `drop:${at}`,
      { "aria-label": words.eraseTile.replace("{tile}", tileName(screen, tile)) },
      padTile(screen, tile),
    );
  const typed = asTotal ? typedNumber(digits) : typedTile(pad, digits.slice(tiles.length * 3));
  const help = tiles.length
    ? html("span", { class: "hand" }, tiles.map(held).reverse())
    : asTotal
      ? words.tapTotal
      : words.tapTiles;
  return [
    padDisplay(pad, typed, players[draft.whose].says.hand, help),
    digitKeys(pad, asTotal ? 9 : screen.largest, !asTotal),
    html(
      "div",
      { class: "row" },
      padToggle("asTotal:0", !asTotal, words.asTiles),
      padToggle("asTotal:1", asTotal, words.asTotal),
    ),
    html("div", { class: "row" }, back, enterButton(pad, nextHand(draft) < 0 ? null : words.nextHand)),
  ];
}

function adjustmentForm(pad) {
  const { screen, draft } = pad;
  const { words, players } = screen;
  const title = draft.seat === null ? words.who : players[draft.seat].says.adjust;
  return [
    padDisplay(pad, typedNumber((draft.sign < 0 ? "−" : "+") + draft.digits), title, words.tapPoints),
    digitKeys(pad, 9, false),
    html(
      "div",
      { class: "row" },
      padToggle("sign:1", draft.sign > 0, words.plus),
      padToggle("sign:-1", draft.sign < 0, words.minus),
    ),
    html("div", { class: "row" }, enterButton(pad)),
  ];
}

function doubtsForm({ screen, question }) {
  const { words } = screen;
  const { mend } = question;
  const doubt = ({ text, other }) =>
    html("li", {}, html("p", { class: "notice" }, text), other !== null && padButton(`open:${other}`, {}, words.goTo));
  return [
    padHeading(words.check),
    html("p", {}, question.entry),
    html("ul", { class: "doubts" }, question.doubts.map(doubt)),
    mend && html("div", { class: "row" }, labelledKey("mend", { class: "primary" }, mend.label, mend.points)),
    html(
      "div",
      { class: "row" },
      padButton("anyway", {}, words.anyway),
      padButton("cancel", { class: mend ? null : "primary" }, words.change),
    ),
  ];
}

function wonForm({ screen, notice }) {
  const { words } = screen;
  return [
    html("div", { class: "won" }, padHeading(screen.won), notice && html("p", { class: "notice" }, notice)),
    html(
      "div",
      { class: "row" },
      padButton("playOn", {}, words.oneMore),
      padButton("again", { class: "primary" }, words.again),
    ),
  ];
}

export function padForm(pad) {
  if (pad.question) return doubtsForm(pad);
  return ({ turn: turnForm, end: endForm, adjustment: adjustmentForm }[pad.draft?.kind] ?? wonForm)(pad);
}

// Under a player's total: the tiles they hold, or how far their hand has been entered.
export function handState({ screen, draft, edit }, seat) {
  const held = edit ? "" : screen.players[seat].held;
  if (draft?.kind !== "end" || !draft.isChosen) return held;
  if (seat === draft.seat) return screen.words.isOut;
  const hand = draft.hands[seat];
  if (!isFilled(hand)) return held;
  return hand.asTotal ? `✓ ${hand.digits}` : held ? `${tilesOf(hand.digits).length} / ${held}` : "✓";
}
