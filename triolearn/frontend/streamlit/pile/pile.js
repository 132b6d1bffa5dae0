// The answers to one task, each with its mark and comment.
import { classes, html, patch, svg } from "../../shared/dom.js";
import { Outbox } from "./outbox.js";

const SCREEN = "M3 4h18v12H3zM12 16v4M8 20h8";
const UNDO = "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10H9";

const icon = (path) => svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));

class Pile {
  constructor(root) {
    Object.assign(this, { root, list: html("ol"), top: html("div"), outbox: Outbox.of(root, () => this.draw()) });
    root.append(this.top, this.list);
    root.onclick = ({ target }) => target.closest("button") && this.press(target.closest("button"));
    root.onchange = ({ target }) => this.keepComment(target);
    root.oninput = ({ target }) => this.typing.add(target);
    root.onkeydown = (event) => this.key(event);
    this.typing = new WeakSet();
  }

  show(data) {
    const name = `${data.assignment} ${data.part} ${data.isBrief && data.rows[0].student}`;
    const isNew = name !== this.name;
    if (isNew) {
      this.order = [];
      this.list.replaceChildren();
    }
    // A row never moves from under her finger.
    const here = data.rows.map((row) => row.student);
    this.order = [...new Set([...this.order, ...here])].filter((student) => here.includes(student));
    Object.assign(this, { name, data });
    this.outbox.confirm(data.receipt);
    if (isNew && this.outbox.held.size) this.outbox.send();
    this.draw();
    if (!isNew || data.isBrief) return;
    if (this.root.getBoundingClientRect().top < 0) this.top.scrollIntoView({ block: "center" });
    if (data.rows[0]?.waits) this.goTo(this.list.firstChild);
  }

  keyOf(student, kind) {
    return `${this.data.assignment} ${this.data.part} ${student} ${kind}`;
  }

  // As stored, with what is still on its way.
  row(student) {
    const row = { ...this.data.rows.find((each) => each.student === student) };
    const [remark, wall] = ["remark", "wall"].map((kind) => this.outbox.get(this.keyOf(student, kind)));
    if (remark) Object.assign(row, remark, { waits: row.waits && remark.points === null });
    if (wall) row.letter = wall.exhibit && (row.letter || "…");
    return row;
  }

  change(student, kind, values) {
    const { assignment, part } = this.data;
    this.outbox.put(this.keyOf(student, kind), { assignment, part, student, ...values });
    this.draw();
  }

  remark(item, values) {
    const { student, points, read } = this.row(item.dataset.student);
    const box = item.querySelector("input");
    this.typing.delete(box);
    this.change(student, "remark", { points, comment: box.value, read, ...values });
  }

  keepComment(box) {
    if (this.typing.has(box)) this.remark(box.closest("li"), {});
  }

  press(button) {
    const item = button.closest("li");
    const row = this.row(item.dataset.student);
    if ("wall" in button.dataset) this.change(row.student, "wall", { exhibit: row.letter ? "" : row.exhibit });
    else this.remark(item, { points: JSON.parse(button.dataset.points) });
  }

  key(event) {
    event.stopPropagation();
    const { key, target } = event;
    const item = target.closest("li");
    if (!item || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const { outOf } = this.data;
    if (target.matches("input")) {
      if (key !== "Enter") return;
      const isMarked = !this.row(item.dataset.student).waits;
      this.keepComment(target);
      this.goTo((isMarked && item.nextSibling) || item);
    } else if (/^\d$/.test(key) && outOf && outOf < 10 && Number(key) <= outOf && !event.repeat) {
      this.remark(item, { points: Number(key) });
      this.goTo(item.nextSibling);
    } else if (key === "ArrowDown" || key === "ArrowUp") {
      this.goTo(key === "ArrowDown" ? item.nextSibling : item.previousSibling);
    } else if (key.toLowerCase() === "c") item.querySelector("input").focus();
    else return;
    event.preventDefault();
  }

  goTo(item) {
    item?.focus({ preventScroll: true });
    item?.scrollIntoView({ block: "nearest" });
  }

  draw() {
    const { words, comments, isBrief, outOf } = this.data;
    const { held, isLate, count } = this.outbox;
    const rows = this.order.map((student) => this.row(student));
    patch(this.top, [
      html(
        "p",
        {},
        html("span", { class: "keys" }, !isBrief && outOf > 0 && outOf < 10 && words.keys),
        html("span", {}, !isLate && count > 0 && (held.size ? words.saving : words.saved)),
        html("mark", { role: "alert" }, isLate && words.late),
      ),
      html(
        "datalist",
        { id: "comments" },
        comments.map((value) => html("option", { value })),
      ),
    ]);
    // What is being typed stays with its student, even if a row above it goes.
    for (const item of [...this.list.children]) if (!this.order.includes(item.dataset.student)) item.remove();
    patch(
      this.list,
      rows.map((row) => this.item(row)),
    );
    this.list.querySelectorAll("input").forEach((box, at) => {
      if (!this.typing.has(box) && box.value !== rows[at].comment) box.value = rows[at].comment;
    });
  }

  item(row) {
    const { words, isBrief, longest } = this.data;
    const named = (sentence) => sentence.replace("{name}", () => row.name);
    const sign =
      row.verdict &&
      html(
        "b",
        { class: row.verdict, role: "img", "aria-label": words[row.verdict] },
        row.verdict === "right" ? "✓" : "✗",
      );
    const work = html(
      "div",
      { class: "work" },
      html("div", { class: "who" }, html("bdi", {}, row.name), row.waits && html("i", {}, words.waits)),
      row.question && html("small", {}, row.question),
      html("div", { class: row.answer ? "answer" : "answer none" }, sign, html("bdi", {}, row.answer || row.instead)),
      row.notes.map((note) => html("small", {}, note)),
    );
    const comment = html("input", {
      list: "comments",
      maxlength: longest,
      autocomplete: "off",
      placeholder: words.comment,
      "aria-label": named(words.commentFor),
    });
    const wall = html(
      "button",
      {
        "data-wall": "",
        title: words.show,
        "aria-label": words.show,
        "aria-pressed": String(Boolean(row.letter)),
        hidden: !row.exhibit && !row.letter && "",
      },
      row.letter || icon(SCREEN),
    );
    return html(
      "li",
      { "data-student": row.student, tabindex: -1, class: classes("row", { waits: row.waits, brief: isBrief }) },
      !isBrief && work,
      html("div", { class: "controls" }, this.marks(row, named(words.mark)), html("div", {}, comment, wall)),
    );
  }

  marks({ points, automatic }, label) {
    const { words, outOf } = this.data;
    if (!outOf) return null;
    const whole = points === null ? null : Math.floor(points);
    const button = (value, text, more) => html("button", { "data-points": JSON.stringify(value), ...more }, text);
    const numbers = Array.from({ length: outOf + 1 }, (_, mark) =>
      button(mark, String(mark), {
        "aria-pressed": String(mark === whole),
        class: mark === automatic && "automatic",
        title: mark === automatic && words.automatic,
      }),
    );
    const half = Math.min(whole ?? automatic ?? 0, outOf - 1) + 0.5;
    return html(
      "div",
      { role: "group", "aria-label": label },
      numbers,
      button(half, "½", { title: words.half, "aria-label": words.half, "aria-pressed": String(points === half) }),
      button(null, icon(UNDO), {
        class: "undo",
        title: words.undo,
        "aria-label": words.undo,
        "aria-disabled": String(points === null),
      }),
    );
  }
}

export default function ({ parentElement, data, setTriggerValue }) {
  let root = parentElement.querySelector(".pile");
  if (!root) {
    root = parentElement.appendChild(html("div", { class: "pile" }));
    root.pile = new Pile(root);
  }
  root.pile.outbox.post = (message) => setTriggerValue("message", message);
  root.pile.show(data);
}
