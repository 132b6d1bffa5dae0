import { classes, fillOnChange, html, keptWhole, setText, svg } from "../shared/dom.js";
import { centreOf, face, loneTile, triangle, UNIT } from "../shared/tiles.js";
import { chart } from "./chart.js";

// The coach's card beside the board: the counting, a review, or why a bot draws.
export class Aside {
  constructor(href) {
    this.href = href;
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
    const moment = (shown) => {
      const button = makeButton(shown);
      button.replaceChildren(closeView(look, shown.picture), html("span", {}, shown.label));
      return html("div", { class: "tl-moment" }, button, this.lesson(shown.link, shown.key));
    };
    fillOnChange(this.body, [tiles, gap, moments, lines, scores, look.pips], () => [
      tiles && unseenTiles(look, title, tiles, gap?.fits ?? []),
      moments?.length > 0 && html("div", { class: "tl-moments" }, moments.map(moment)),
      scores && chart(scores, onMove),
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
  lesson({ href, label }, key = "") {
    if (!this.href) return html("span", {}, label);
    return html("a", { href: this.href(href), target: "_blank", "data-focus": href + key }, label);
  }
}

// A few tiles around one place. The button that holds it says what happened there.
function closeView(look, { tiles, centre, marked }) {
  const [[x, y], width, height] = [centreOf(centre), 3.6, 2.5];
  const viewBox = [x - width / 2, y - height / 2, width, height].map((length) => length * UNIT).join(" ");
  return svg(
    "svg",
    { viewBox, preserveAspectRatio: "xMidYMid slice", class: "tl-close-view", "aria-hidden": "true" },
    tiles.map(({ points, numbers }) => face(look, points, numbers)),
    marked && ["tl-view-casing", "tl-view-mark"].map((name) => triangle(centre, 1, { class: name })),
  );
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
