import { Table } from "../board/table.js";
import { classes, fillOnChange, html, setAttribute, setText } from "../shared/dom.js";
import { Draft } from "./draft.js";

export function freshId() {
  return `pg-${Math.random().toString(36).slice(2)}`;
}

// A choice shows at once. When the last is answered, it shows what the server has, which differs after a refusal.
async function choose(page, view, value) {
  view.unanswered = (view.unanswered ?? 0) + 1;
  await page.send(view.part.key, value);
  view.unanswered -= 1;
  view.show(view.part);
}

function buttonView(page) {
  const view = {
    node: html("button", { type: "button" }),
    show({ key, label, primary, disabled }) {
      Object.assign(this.node, { className: classes("pg-button", { "pg-primary": primary }), disabled });
      this.node.dataset.key = key;
      if (this.part.expanded !== undefined) this.node.ariaExpanded = this.part.expanded;
      setText(this.node, label);
    },
  };
  view.node.onclick = async () => {
    if (view.isAsking && !view.part.repeats) return; // The second half of a double click.
    view.isAsking = true;
    await page.send(view.part.key);
    view.isAsking = false;
    // A button that closes a form gives the focus back to the one that opened it.
    if (view.part.returns && !view.node.isConnected)
      page.main.querySelector(`[data-key=${view.part.returns}]`)?.focus();
  };
  return view;
}

function choiceView(page) {
  const name = freshId();
  const build = ({ label, options, style }) => {
    if (style === "select") {
      const offered = options.map((each) => html("option", { value: each.value }, each.label));
      return [html("label", { for: name }, label), html("select", { id: name }, offered)];
    }
    const radio = (each) => html("label", {}, html("input", { type: "radio", name, value: each.value }), each.label);
    return html("fieldset", {}, html("legend", {}, label), html("div", {}, options.map(radio)));
  };
  const view = {
    node: html("div", { onchange: ({ target }) => choose(page, view, target.value) }),
    show(part) {
      this.node.className = `pg-choice pg-${part.style}`;
      this.node.dataset.key = part.key;
      const focused = this.node.querySelector("input:focus")?.value;
      fillOnChange(this.node, [part.label, part.options, part.style], () => build(part));
      for (const control of this.node.querySelectorAll("input, select")) {
        if (control.value === focused) control.focus({ preventScroll: true });
        if (this.unanswered) continue;
        if (part.style === "select") control.value = part.value;
        else control.checked = control.value === part.value;
      }
    },
  };
  return view;
}

function tickView(page) {
  const [box, words] = [html("input", { type: "checkbox" }), html("span")];
  const view = {
    node: html("label", { class: "pg-tick" }, box, words),
    show({ key, label, value }) {
      this.node.dataset.key = key;
      setText(words, label);
      if (!this.unanswered) box.checked = value;
    },
  };
  box.onchange = () => choose(page, view, box.checked);
  return view;
}

function fieldView(page) {
  const box = html("input", { id: freshId(), type: "text", autocomplete: "off", spellcheck: "false" });
  const [label, button] = [html("label", { for: box.id }), html("button", { class: "pg-button pg-primary" })];
  const draft = new Draft(page, box);
  const view = {
    node: html("form", { class: "pg-field" }, label, box, button),
    show({ key, label: words, value, submit, longest, hint, numeric }) {
      this.node.dataset.key = key;
      setText(label, words);
      setText(button, submit);
      button.hidden = !submit;
      Object.assign(box, { maxLength: longest, placeholder: hint ?? "" });
      setAttribute(box, "inputmode", numeric ? "numeric" : "text");
      draft.follow(key, value, { isSentOnLeaving: !submit });
    },
    close: () => draft.leave(),
  };
  view.node.onsubmit = (event) => {
    event.preventDefault();
    draft.send();
  };
  return view;
}

function uploadView(page) {
  const [input, words] = [html("input", { type: "file" }), html("span")];
  const view = {
    node: html("label", { class: "pg-button pg-upload" }, words, input),
    show: ({ label }) => setText(words, label),
  };
  input.onchange = () => {
    const [file] = input.files;
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => page.send(view.part.key, reader.result.split("base64,")[1] ?? "");
    if (file.size > view.part.most) page.send(view.part.key, "too large");
    else reader.readAsDataURL(file);
    input.value = ""; // So that the same file can be chosen again.
  };
  return view;
}

function boardView(page) {
  const fills = page.screen.layout === "board";
  const table = new Table(fills ? "tl-page" : "tl-inset", page.href);
  table.root.table = table;
  const view = {
    node: html("div", { class: "pg-board" }, table.root),
    show: ({ screen }) => table.show(screen),
    close: () => table.link.stop(),
    focus: fills && (() => table.root.focus({ preventScroll: true })),
  };
  // The board repeats a message until it is answered, and the channel already keeps it.
  table.link.post = async (message) => {
    if (view.unanswered === message.nonce) return;
    view.unanswered = message.nonce;
    await page.send(view.part.key, message);
    if (view.unanswered === message.nonce) view.unanswered = null;
  };
  return view;
}

export const CONTROLS = {
  button: buttonView,
  choice: choiceView,
  tick: tickView,
  field: fieldView,
  upload: uploadView,
  board: boardView,
};
