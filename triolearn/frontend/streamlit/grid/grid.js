// Students by tasks, skills or assignments.
import { html, patch } from "../../shared/dom.js";

function table({ columns, rows, name, totals = [], notes, hasTitles }) {
  const heading = ({ id, label, title, below }) =>
    html(
      "button",
      { "data-column": id, "data-student": "", title: title ?? label },
      html("span", {}, label),
      below && html("b", {}, below),
    );
  const square = (row, { look, sign, small, told }, column) => {
    const label = `${row.name}, ${column.label}: ${told}`;
    const attributes = {
      class: look,
      "data-column": column.id,
      "data-student": row.id,
      title: label,
      "aria-label": label,
    };
    return html("button", attributes, sign, html("small", {}, small));
  };
  const line = (row) =>
    html(
      "tr",
      { class: row.here ? "" : "away" },
      html("th", { scope: "row", title: row.name }, html("bdi", {}, row.name)),
      row.cells.map((cell, at) => html("td", {}, square(row, cell, columns[at]))),
      totals.map((_heading, at) => html("td", { class: "mark" }, row.totals[at])),
      notes && html("td", { class: "note", title: row.note[1] }, row.note[0]),
    );
  const top = html(
    "tr",
    {},
    [name, ...columns.map(heading)].map((each) => html("th", { scope: "col" }, each)),
    totals.map((each) => html("th", { scope: "col", class: "mark" }, each)),
    notes && html("th", { scope: "col", class: "note" }, notes),
  );
  return html(
    "table",
    { class: hasTitles ? "titled" : "", style: `--columns:${columns.length}` },
    html("thead", {}, top),
    html("tbody", {}, rows.map(line)),
  );
}

export default function ({ parentElement, data, setTriggerValue }) {
  if (!parentElement.querySelector(".frame")) parentElement.append(html("p"), html("div", { class: "frame" }));
  const frame = parentElement.querySelector(".frame");
  const key = data.legend.map(({ look, sign, small, told }) =>
    html("span", {}, html("b", { class: look }, sign, small), told),
  );
  patch(parentElement.querySelector("p"), [...key, html("span", {}, data.small)]);
  patch(frame, [table(data)]);
  frame.onclick = ({ target }) => {
    const button = target.closest("button");
    if (button) setTriggerValue("picked", { ...button.dataset });
  };
  // The headings can follow the page down only while the frame need not scroll sideways.
  const sizes = new ResizeObserver(() =>
    frame.classList.toggle("wide", frame.firstChild.offsetWidth > frame.offsetWidth),
  );
  for (const each of [frame, frame.firstChild]) sizes.observe(each);
  return () => sizes.disconnect();
}
