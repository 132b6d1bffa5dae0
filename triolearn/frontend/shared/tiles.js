import { svg } from "./dom.js";

// Browsers round very small fonts, so a cell's side is many SVG units.
export const UNIT = 100;
export const UPRIGHT = [
  [0.5, 0],
  [1, 0.866],
  [0, 0.866],
];

export function centreOf(points) {
  return [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
}

function towards([x, y], [goalX, goalY], distance) {
  const share = distance / Math.hypot(goalX - x, goalY - y);
  return [x + (goalX - x) * share, y + (goalY - y) * share];
}

function shrunk(points, scale) {
  const [cx, cy] = centreOf(points);
  return points.map(([x, y]) => [cx + (x - cx) * scale, cy + (y - cy) * scale]);
}

function pair([x, y]) {
  return `${(x * UNIT).toFixed(1)},${(y * UNIT).toFixed(1)}`;
}

export function triangle(points, scale, attributes) {
  return svg("polygon", { points: shrunk(points, scale).map(pair).join(" "), ...attributes });
}

export function disc([x, y], radius, attributes) {
  return svg("circle", { cx: x * UNIT, cy: y * UNIT, r: radius * UNIT, ...attributes });
}

export function numeral([x, y], size, text, name = "tl-numeral") {
  return svg("text", { x: x * UNIT, y: y * UNIT, dy: ".36em", "font-size": size * UNIT, class: name }, text);
}

export function turned(numbers, turn) {
  return numbers.map((_, corner) => numbers[(corner + 3 - turn) % 3]);
}

// The colours and the figures of as many corners as there are numbers.
export function painted(look, points, numbers) {
  const radius = look.cornerRadius;
  const numbered = points.slice(0, numbers.length);
  const parts = numbered.map((at, corner) => {
    const [start, end] = [1, 2].map((step) => towards(at, points[(corner + step) % 3], radius));
    const d = `M${pair(at)}L${pair(start)}A${pair([radius, radius])} 0 0 1 ${pair(end)}Z`;
    return svg("path", { d, fill: look.colours[numbers[corner]] });
  });
  const figures = numbered.map((at, corner) =>
    figure(look, towards(at, centreOf(points), look.numeralDistance), numbers[corner]),
  );
  return { parts, figures };
}

export function face(look, corners, numbers, attributes = {}) {
  const points = shrunk(corners, look.tileScale);
  const { parts, figures } = painted(look, points, numbers);
  // The paint can be faded while the numerals stay dark.
  const paint = svg(
    "g",
    { class: "tl-paint" },
    triangle(points, 1, { class: "tl-ivory" }),
    parts,
    triangle(points, 1, { class: "tl-border" }),
  );
  return svg("g", attributes, paint, figures);
}

export function figure(look, [x, y], number) {
  const { numeralSize: size, underline } = look;
  if (look.pips) {
    const [radius, spots] = look.dots[number];
    return spots.map(([dx, dy]) => disc([x + dx, y + dy], radius, { class: "tl-pip" }));
  }
  if (!underline.numbers.includes(number)) return numeral([x, y], size, String(number));
  const points = underline.points.map(([dx, dy]) => pair([x + dx * size, y + dy * size])).join(" ");
  return [
    numeral([x, y - underline.raised * size], size, String(number)),
    svg("polygon", { points, class: "tl-underline" }),
  ];
}

// A tile by itself, as it is named: smallest number at the top.
export function loneTile(look, tile) {
  return svg(
    "svg",
    { viewBox: "-1 -3 102 92", role: "img", "aria-label": tile.id },
    face(look, UPRIGHT, tile.numbers),
    triangle(UPRIGHT, 1, { class: "tl-rim" }),
  );
}
