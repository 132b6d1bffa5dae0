import { html, svg } from "../shared/dom.js";

const WIDTH = 360;
const WHOLE_MATCH = { left: 34, right: 354, top: 8, bottom: 130, height: 150 };
// Numbered moments stand above the lines, and no rounds are named below them.
const ONE_ROUND = { left: 34, right: 350, top: 22, bottom: 100, height: 106 };
// So that the lines can be told apart without their colours.
const DASHES = ["", "7 4", "2 4", "10 4 2 4", "4 8", "14 4"];

function ticks(low, high, most) {
  const rough = Math.max(1, (high - low) / most);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => size >= rough);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

// With a `cursor` it is one round of a review, and `onMove` is told which move was tapped.
export function chart({ label, series, rounds, cursor, flags = [] }, onMove) {
  const frame = cursor ? ONE_ROUND : WHOLE_MATCH;
  const values = series.flatMap((line) => line.values);
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b), low + 1);
  const x = (turn) => frame.left + ((frame.right - frame.left) * turn) / rounds.at(-1).end;
  const y = (score) => frame.bottom - ((frame.bottom - frame.top) * (score - low)) / (high - low);
  const stroke = (seat) => ({
    style: `stroke: var(--seat-${seat})`,
    "stroke-dasharray": DASHES[seat],
    class: "tl-line",
  });
  const every = Math.ceil(rounds.length / 10);
  const onclick = (event) => {
    const box = plot.getBoundingClientRect();
    const share = (((event.clientX - box.left) / box.width) * WIDTH - frame.left) / (frame.right - frame.left);
    const { end } = rounds.at(-1);
    onMove(Math.min(Math.max(Math.round(share * end), 1), end) - 1, event);
  };
  const plot = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${frame.height}`,
      role: "img",
      "aria-label": label,
      ...(cursor && { class: "tl-scrubbed", onclick }),
    },
    ticks(low, high, cursor ? 4 : 5).map((score) => [
      svg("path", { d: `M${frame.left},${y(score)}H${frame.right}`, class: "tl-grid" }),
      svg("text", { x: frame.left - 5, y: y(score) + 4, "text-anchor": "end" }, String(score).replace("-", "−")),
    ]),
    rounds.map((round, index) => [
      svg("path", { d: `M${x(round.end)},${frame.top}V${frame.bottom}`, class: "tl-grid" }),
      index % every === 0 &&
        svg(
          "text",
          { x: x((round.end + (rounds[index - 1]?.end ?? 0)) / 2), y: frame.height - 4, "text-anchor": "middle" },
          round.label,
        ),
    ]),
    series.map((line, seat) =>
      svg("polyline", {
        points: line.values.map((score, turn) => `${x(turn)},${y(score)}`).join(" "),
        ...stroke(seat),
      }),
    ),
    cursor && svg("path", { d: `M${x(cursor)},${frame.top - 4}V${frame.bottom}`, class: "tl-cursor" }),
    flags.map(({ at, text }) => [
      svg("circle", { cx: x(at), cy: 10, r: 8, class: "tl-flag" }),
      svg("text", { x: x(at), y: 14, "text-anchor": "middle" }, text),
    ]),
  );
  const key = series.map((line, seat) =>
    html(
      "span",
      {},
      svg("svg", { width: 26, height: 8 }, svg("path", { d: "M0,4H26", ...stroke(seat) })),
      html("bdi", {}, line.name),
    ),
  );
  return html("figure", { class: "tl-chart" }, plot, html("figcaption", {}, key));
}
