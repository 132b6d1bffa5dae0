// Students by tasks. Text only ever enters as a text node, so a name cannot become markup.
function make(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function table({ tasks, rows, words }) {
  const heading = (task) =>
    make("button", { "data-task": task.id, "data-student": "", title: task.prompt }, task.label);
  const square = (row, cell, task) => {
    const label = `${row.name}, ${task.label}: ${cell.told}`;
    const attributes = {
      class: cell.status,
      "data-task": task.id,
      "data-student": row.id,
      title: label,
      "aria-label": label,
    };
    return make("button", attributes, cell.sign, make("small", {}, cell.counts));
  };
  const line = (row) =>
    make(
      "tr",
      { class: row.here ? "" : "away" },
      make("th", { scope: "row", title: row.name }, make("bdi", {}, row.name)),
      ...row.cells.map((cell, at) => make("td", {}, square(row, cell, tasks[at]))),
      make("td", { class: "mark" }, row.mark),
    );
  const headings = [words.name, ...tasks.map(heading), words.mark].map((each) => make("th", { scope: "col" }, each));
  return make("table", {}, make("tr", {}, ...headings), ...rows.map(line));
}

export default function ({ parentElement, data, setTriggerValue }) {
  let frame = parentElement.querySelector(".frame");
  if (!frame) {
    const key = data.legend.map(({ status, sign, name }) => make("span", {}, make("b", { class: status }, sign), name));
    frame = make("div", { class: "frame" });
    parentElement.append(make("p", {}, ...key, make("span", {}, data.words.counts)), frame);
  }
  const send = ({ target }) => {
    const button = target.closest("button");
    if (button) setTriggerValue("picked", { ...button.dataset });
  };
  // A redraw between press and release would swallow a mouse's click.
  frame.onpointerdown = (event) => event.pointerType === "mouse" && send(event);
  frame.onclick = (event) => event.pointerType !== "mouse" && send(event);
  const before = frame.getRootNode().activeElement?.dataset;
  frame.replaceChildren(table(data));
  const same = ({ dataset }) => dataset.task === before?.task && dataset.student === before?.student;
  [...frame.querySelectorAll("button")].find(same)?.focus({ preventScroll: true });
}
