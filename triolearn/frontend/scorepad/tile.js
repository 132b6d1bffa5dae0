import { svg } from "../shared/dom.js";
import { figure, painted, triangle, UPRIGHT } from "../shared/tiles.js";
import { asOnTile } from "./drafts.js";

// A tile as far as it has been typed, which is up to three digits.
export function padTile(screen, digits) {
  const { look } = screen;
  const { parts, figures } = painted(look, UPRIGHT, asOnTile(screen, digits).map(Number));
  return svg(
    "svg",
    { class: digits.length < 3 ? "tile unfinished" : "tile", viewBox: "-3 -4 106 94", "aria-hidden": "true" },
    triangle(UPRIGHT, 1, { fill: digits ? look.ivory : "none" }),
    parts,
    svg("g", { fill: look.ink }, figures),
    triangle(UPRIGHT, 1, { class: "rim" }),
  );
}

// The face of a key, which shows pips when the tiles do.
export function keyFace(look, number) {
  if (!look.pips) return String(number);
  return svg("svg", { viewBox: "-15 -15 30 30", fill: look.ink, "aria-hidden": "true" }, figure(look, [0, 0], number));
}
