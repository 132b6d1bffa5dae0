import { classes, html, keptWhole, morph, setAttribute, setText } from "../shared/dom.js";

// A sign as well as a colour, so that nothing depends on colour alone.
const SIGNS = { right: "✓", close: "≈", wrong: "?", unread: "!", kept: "✎", waiting: "…" };

// Only for markup that the server has made from its own words and shapes.
export function trusted(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return [...template.content.childNodes];
}

// A view with no state of its own. It is changed in place, so it keeps the focus and any tap that has begun.
export function drawn(build) {
  return (page) => ({
    show(part) {
      const fresh = build(part, page);
      this.node = this.node ? morph(this.node, fresh) : fresh;
    },
  });
}

export function noticeNode({ text, tone }) {
  const sign = html("b", { "aria-hidden": "true" }, SIGNS[tone]);
  return html("div", { class: `pg-notice pg-${tone}`, role: "status" }, sign, html("span", {}, keptWhole(text)));
}

function groupView(page) {
  return {
    show({ style, label, parts }) {
      this.node ??= html(style === "places" ? "nav" : "div");
      this.node.className = ["pg-group", ...style.split(" ").map((name) => `pg-${name}`)].join(" ");
      if (label) setAttribute(this.node, "aria-label", label);
      if (label && style !== "places") setAttribute(this.node, "role", "group");
      page.showParts(this.node, parts);
    },
  };
}

function cardView(page) {
  return {
    node: html("a", { class: "pg-card" }),
    show({ to, parts }) {
      Object.assign(this.node, { href: page.href(to) }).dataset.go = to;
      page.showParts(this.node, parts);
    },
  };
}

function foldView(page) {
  const [summary, body] = [html("summary"), html("div", { class: "pg-group" })];
  return {
    node: html("details", {}, summary, body),
    show({ title, parts, open, menu }) {
      this.node.className = menu ? "pg-menu" : "pg-fold";
      if (open !== this.wasOpen) this.node.open = open;
      this.wasOpen = open;
      setText(summary, title);
      page.showParts(body, parts);
    },
  };
}

export const SHOWING = {
  heading: drawn(({ text, level }) => html(`h${level}`, { class: "pg-heading" }, keptWhole(text))),
  text: drawn(({ text, style }) => html("p", { class: `pg-text pg-${style}` }, keptWhole(text))),
  prose: drawn((part) => html("div", { class: "pg-prose" }, trusted(part.html))),
  picture: drawn(({ svg, ems }) => html("div", { class: "pg-picture", style: `--ems: ${ems}` }, trusted(svg))),
  notice: drawn(noticeNode),
  progress: drawn(({ done, count, text }) => {
    const bar = html("i", { "aria-hidden": "true", style: `--done: ${done / (count || 1)}` });
    return html("p", { class: "pg-progress" }, bar, text);
  }),
  link: drawn(({ label, to, primary, current, name }, page) => {
    const look = classes("pg-button", { "pg-primary": primary });
    const said = { "aria-current": current && "page", "aria-label": name };
    return html("a", { class: look, href: page.href(to), "data-go": to, ...said }, label);
  }),
  group: groupView,
  card: cardView,
  fold: foldView,
};
