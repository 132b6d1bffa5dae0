import { html, setAttribute } from "../shared/dom.js";

// What is looked at on a projector. It scrolls by itself, so a picture that is revealed is brought into sight.
export function paneView(page) {
  return {
    node: html("div", { class: "pg-group pg-flow pg-seen", role: "group", tabindex: "0" }),
    show({ label, parts }) {
      const before = this.node.children.length;
      setAttribute(this.node, "aria-label", label);
      page.showParts(this.node, parts);
      if (before) this.node.children[before]?.scrollIntoView({ block: "nearest" });
    },
  };
}
