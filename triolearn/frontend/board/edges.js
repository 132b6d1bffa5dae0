import { html, setText } from "../shared/dom.js";

const SIDES = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

// An arrow on each side where the board runs out of view, with the score of the best place that lies that way.
// They are for a finger that cannot drag. The keyboard's focus brings a place into view by itself.
export class Edges {
  constructor(camera) {
    this.camera = camera;
    this.buttons = Object.entries(SIDES).map(([side, way]) => {
      const onclick = () => camera.lookTowards(way);
      return { side, way, node: html("button", { class: `tl-edge tl-${side}`, tabindex: "-1", hidden: "", onclick }) };
    });
    this.node = html(
      "div",
      { class: "tl-edges" },
      this.buttons.map(({ node }) => node),
    );
  }

  name(words) {
    for (const { side, node } of this.buttons) node.setAttribute("aria-label", words[side]);
  }

  show({ top, bottom }) {
    this.node.style.inset = `${top}px 0 ${bottom}px`;
    for (const { way, node } of this.buttons) {
      const place = this.camera.placeTowards(way);
      node.hidden = !place && !this.camera.isCutTowards(way);
      setText(node, place?.text);
    }
  }
}
