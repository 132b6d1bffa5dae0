import { classes, html, keptWhole } from "../shared/dom.js";
import { loneTile } from "../shared/tiles.js";
import { chart } from "./chart.js";

function badge({ colour, badge: symbol }) {
  return html("span", { class: "tl-badge", style: `--seat: ${colour}`, "aria-hidden": "true" }, symbol);
}

export function seatChip(seat) {
  return html(
    "div",
    { class: classes("tl-seat", { "tl-turn": seat.turn }), "aria-current": seat.turn && "true" },
    badge(seat),
    html("bdi", { class: "tl-name", title: seat.name }, seat.name),
    seat.status && html("span", { class: "tl-absence" }, seat.status),
    html("b", { class: "tl-score" }, seat.score),
    html(
      "div",
      { class: "tl-under" },
      html("span", { class: "tl-detail" }, seat.detail),
      html("div", { class: "tl-sum" }, html("span", { class: "tl-whole" }, keptWhole(seat.sum))),
    ),
  );
}

// A button that cannot be used just now keeps its place, and the keyboard's focus.
export function actionButton({ id, label, title, primary, advised, key, pressed, current, disabled }, onclick) {
  const attributes = {
    class: classes("tl-button", { "tl-primary": primary, "tl-advised": advised }),
    "data-action": id,
    "data-focus": `action:${title ?? key ?? id}:${pressed === undefined ? id : ""}`,
    "aria-keyshortcuts": key,
    "aria-label": title,
    "aria-pressed": pressed?.toString(),
    "aria-current": current && "true",
    "aria-disabled": disabled && "true",
    title,
    onclick: !disabled && onclick,
  };
  return html("button", attributes, label);
}

export function counterRow(counters) {
  const counter = ({ label, value, main }) =>
    html("div", { class: classes("tl-counter", { "tl-main": main }) }, html("dt", {}, label), html("dd", {}, value));
  return html("dl", { class: "tl-counters" }, counters.map(counter));
}

function shownHand(look, hand) {
  return html(
    "div",
    { class: "tl-shown" },
    html("div", { class: "tl-shown-name" }, badge(hand), html("bdi", {}, hand.name)),
    html(
      "div",
      { class: "tl-shown-tiles" },
      hand.tiles.map((tile) => loneTile(look, tile)),
    ),
    html("div", { class: "tl-left-over" }, hand.left),
    html("div", { class: "tl-total" }, keptWhole(hand.total)),
  );
}

// The hand-over between two people, or the end of a round or a match.
export function panel(look, { kind, title, lines, hands = [], chart: scores, notice }, buttons) {
  return html(
    "section",
    { class: `tl-panel tl-${kind}`, tabindex: "-1", "data-focus": `panel:${kind}`, "aria-label": title },
    html("div", { class: "tl-title", role: "heading", "aria-level": "2" }, title),
    hands.length > 0 &&
      html(
        "div",
        { class: "tl-totals" },
        hands.map((hand) => html("span", {}, badge(hand), html("bdi", {}, hand.name), html("b", {}, hand.score))),
      ),
    html(
      "div",
      {
        class: "tl-panel-body",
        ...(hands.length && { tabindex: "0", role: "group", "aria-label": title, "data-focus": "results" }),
      },
      scores && chart(scores),
      lines.map((line) => html("p", {}, keptWhole(line))),
      hands.map((hand) => shownHand(look, hand)),
    ),
    notice && html("div", { class: "tl-notice" }, notice),
    html("div", { class: "tl-buttons" }, buttons),
  );
}
