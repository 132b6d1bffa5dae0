import { html, svg } from "./dom.js";

const [WIDTH, HEIGHT] = [360, 150];
const PLOT = { left: 34, right: 354, top: 8, bottom: 130 };
// So that the lines can be told apart without their colours.
const DASHES = ["", "7 4", "2 4", "10 4 2 4", "4 8", "14 4"];

function ticks(low, high) {
  const rough = Math.max(1, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => size >= rough);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

export function chart({ label, series, rounds }) {
  const values = series.flatMap((line) => line.values);
  const low = values.reduce((a, b) => Math.min(a, b), 0);
  const high = values.reduce((a, b) => Math.max(a, b), 1);
  const x = (turn) => PLOT.left + ((PLOT.right - PLOT.left) * turn) / rounds.at(-1).end;
  const y = (score) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (score - low)) / (high - low);
  const stroke = (line, seat) => ({ stroke: line.colour, "stroke-dasharray": DASHES[seat], class: "tl-line" });
  const every = Math.ceil(rounds.length / 10);
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ticks(low, high).map((score) => [
      svg("path", { d: `M${PLOT.left},${y(score)}H${PLOT.right}`, class: "tl-grid" }),
      svg("text", { x: PLOT.left - 5, y: y(score) + 4, "text-anchor": "end" }, String(score).replace("-", "−")),
    ]),
    rounds.map((round, index) => [
      svg("path", { d: `M${x(round.end)},${PLOT.top}V${PLOT.bottom}`, class: "tl-grid" }),
      index % every === 0 &&
        svg("text", { x: x((round.end + (rounds[index - 1]?.end ?? 0)) / 2), y: HEIGHT - 4, "text-anchor": "middle" }, round.label),
    ]),
    series.map((line, seat) =>
      svg("polyline", { points: line.values.map((score, turn) => `${x(turn)},${y(score)}`).join(" "), ...stroke(line, seat) }),
    ),
  );
  const key = series.map((line, seat) =>
    html("span", {}, svg("svg", { width: 26, height: 8 }, svg("path", { d: "M0,4H26", ...stroke(line, seat) })), html("bdi", {}, line.name)),
  );
  return html("figure", { class: "tl-chart" }, plot, html("figcaption", {}, key));
}
