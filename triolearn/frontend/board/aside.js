import { classes, fillOnChange, html, keptWhole, setText } from "../shared/dom.js";
import { loneTile } from "../shared/tiles.js";
import { chart } from "./chart.js";

// The coach's card beside the board: the counting, a review, or why a bot draws.
export class Aside {
  constructor(inNotebook) {
    this.inNotebook = inNotebook;
    this.title = html("div", { class: "tl-aside-title", role: "heading", "aria-level": "2" });
    this.controls = html("div", { class: "tl-controls" });
    this.told = html("div", { class: "tl-told" });
    this.body = html("div", { class: "tl-aside-body" });
    this.progress = html("p", { class: "tl-progress" });
    this.scrolling = html(
      "div",
      { class: "tl-scrolling", tabindex: "0", role: "group", "data-focus": "card" },
      this.told,
      this.body,
      this.progress,
    );
    this.node = html("section", { class: "tl-aside" }, html("header", {}, this.title, this.controls), this.scrolling);
  }

  // `makeButton` gives a button its click; `onMove` is told of a tap on the chart.
  show(look, card, gap, makeButton, onMove) {
    this.node.hidden = !card;
    if (!card) {
      for (const node of [this.controls, this.told, this.body]) fillOnChange(node, null, () => []);
      return;
    }
    const { title, controls, tiles, moments, lines, links, chart: scores } = card;
    for (const node of [this.node, this.scrolling]) node.setAttribute("aria-label", title);
    setText(this.title, title);
    fillOnChange(this.controls, controls, () => controls.map(makeButton));
    fillOnChange(this.told, gap, () => gap && [sentence(gap.says), gap.chance && sentence(gap.chance, "tl-chance")]);
    fillOnChange(this.body, [tiles, gap, moments, lines, scores, look.pips], () => [
      tiles && unseenTiles(look, title, tiles, gap?.fits ?? []),
      scores && chart(scores, onMove),
      moments && html("div", { class: "tl-moments" }, moments.map(makeButton)),
      links &&
        html(
          "div",
          { class: "tl-links" },
          links.map((link) => this.lesson(link)),
        ),
      [gap?.working, ...lines].filter(Boolean).map((line) => sentence(line)),
    ]);
  }

  // A notebook has no Explore page to go to, so it only names the lesson.
  lesson({ href, label }) {
    return this.inNotebook ? html("span", {}, label) : html("a", { href, target: "_blank", "data-focus": href }, label);
  }
}

function sentence(text, name) {
  return html("p", { class: name }, keptWhole(text));
}

// Those that fit come first, so that they are in view on a phone.
function unseenTiles(look, title, tiles, fits) {
  const group = (fitting) =>
    tiles
      .filter((tile) => fits.includes(tile.id) === fitting)
      .map((tile) => html("span", { class: classes("tl-unseen", { "tl-wanted": fitting }) }, loneTile(look, tile)));
  return html(
    "div",
    { class: "tl-unseen-tiles", tabindex: "0", role: "group", "aria-label": title, "data-focus": "unseen" },
    group(true),
    group(false),
  );
}
