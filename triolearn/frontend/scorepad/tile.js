import { make } from "./dom.js";

const SIDE = 100; // Browsers round very small fonts.
const CORNERS = [[50, 0], [100, 86.6], [0, 86.6]];
const CENTRE = [50, 57.7];

function towards([x, y], [goalX, goalY], distance) {
  const share = (distance * SIDE) / Math.hypot(goalX - x, goalY - y);
  return [x + (goalX - x) * share, y + (goalY - y) * share];
}

function mark(look, number, [x, y]) {
  if (look.pips) {
    const [radius, spots] = look.pips[number];
    return spots.map(([dx, dy]) => make("circle", { cx: x + dx * SIDE, cy: y + dy * SIDE, r: radius * SIDE }));
  }
  const em = look.numeralSize * SIDE;
  const isUnderlined = look.underlined.includes(number);
  const line = look.underline.map(([dx, dy]) => [x + dx * em, y + dy * em]).join(" ");
  return [
    make("text", { x, y: y - (isUnderlined ? look.raised * em : 0), dy: ".36em", "font-size": em }, String(number)),
    isUnderlined && make("polygon", { points: line }),
  ];
}

// A tile as far as it has been typed, which is up to three digits.
export function drawnTile(look, digits) {
  const corners = [...digits].sort().map((digit, corner) => {
    const at = CORNERS[corner];
    const [start, end] = [1, 2].map((step) => towards(at, CORNERS[(corner + step) % 3], look.cornerRadius));
    const radius = look.cornerRadius * SIDE;
    return [
      make("path", { d: `M${at}L${start}A${radius} ${radius} 0 0 1 ${end}Z`, fill: look.colours[digit] }),
      make("g", { fill: look.ink }, mark(look, Number(digit), towards(at, CENTRE, look.numeralDistance))),
    ];
  });
  const points = CORNERS.join(" ");
  return make(
    "svg",
    { class: digits.length < 3 ? "tile unfinished" : "tile", viewBox: "-3 -4 106 94", "aria-hidden": "true" },
    make("polygon", { points, fill: digits ? look.ivory : "none" }),
    corners,
    make("polygon", { points, class: "rim" }),
  );
}

// The face of a key, which shows pips when the tiles do.
export function keyFace(look, number) {
  if (!look.pips) return String(number);
  return make("svg", { viewBox: "-15 -15 30 30", fill: look.ink, "aria-hidden": "true" }, mark(look, number, [0, 0]));
}
