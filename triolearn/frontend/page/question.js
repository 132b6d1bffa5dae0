import { classes, fillOnChange, html, setAttribute, setText } from "../shared/dom.js";
import { freshId } from "./controls.js";
import { Draft } from "./draft.js";
import { noticeNode, trusted } from "./showing.js";

const TYPING_PAUSE = 350;
const WRITING_PAUSE = 1200;

// Buttons, and not radios, so that the arrow keys of someone who is reading the options cost no try.
function optionsToAnswer(page, question, named) {
  const node = html("div", { class: "pg-options", role: "group", "aria-labelledby": named });
  const option = ({ value, label }) => {
    const onclick = () => question.answer(() => page.send(question.part.key, value));
    return html("button", { type: "button", value, onclick }, html("b", {}, value), html("span", {}, label));
  };
  return {
    node,
    show({ options, value, closed }) {
      fillOnChange(node, options, () => options.map(option));
      for (const button of node.children) {
        setAttribute(button, "aria-pressed", String(button.value === value));
        button.disabled = Boolean(closed);
      }
    },
  };
}

function boxToAnswer(page, question, named, replied) {
  const { kind, longest } = question.part;
  const plain = { type: "text", autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  const box = kind === "sentence" ? html("textarea", { rows: 2, maxlength: longest }) : html("input", plain);
  box.setAttribute("aria-labelledby", named);
  box.setAttribute("aria-describedby", replied);
  const [button, draft] = [html("button"), new Draft(page, box)];
  const help = kind === "mathematics" ? mathematicsHelp(page, question, box) : null;
  const node = html("form", { class: "pg-answer" }, box, button, help?.nodes);
  node.onsubmit = (event) => {
    event.preventDefault();
    question.answer(() => draft.send());
  };
  // Leaving the box would send it first. The focus follows afterwards, which puts a phone's keyboard away.
  button.onmousedown = (event) => event.preventDefault();
  button.onclick = ({ detail }) => detail && setTimeout(() => button.focus({ preventScroll: true }));
  // A tick is for the answer that was checked, and not for what has been typed over it.
  const compare = () => question.node.classList.toggle("pg-retyped", box.value !== question.part.value);
  box.addEventListener("input", compare);
  let timer;
  box.addEventListener("input", () => {
    clearTimeout(timer);
    if (question.part.autosaves) timer = setTimeout(() => draft.leave(), WRITING_PAUSE);
  });
  return {
    node,
    show(part) {
      button.className = classes("pg-button", { "pg-primary": part.next });
      setText(button, part.submit);
      // Where tries are counted, only Check makes one.
      draft.follow(part.key, part.value, { isSentOnLeaving: !part.counted, onLeaving: part.autosaves && help?.ask });
      box.readOnly = button.hidden = Boolean(part.closed);
      compare();
      help?.show(part);
    },
    close() {
      clearTimeout(timer);
      help?.close();
      draft.leave();
    },
  };
}

// Keys for the signs that a phone hides, and how the server reads the text so far.
function mathematicsHelp(page, question, box) {
  const [keys, reading] = [html("div", { class: "pg-keys", hidden: true }), html("div", { class: "pg-reading" })];
  let [timer, asked, closers] = [null, question.part.value, ""];
  const at = page.screen.address;
  const ask = () => {
    if (asked === box.value) return;
    asked = box.value;
    page.send(question.part.key, { read: asked }, { at, typed: true });
  };
  const askAtAPause = () => {
    clearTimeout(timer);
    timer = setTimeout(ask, TYPING_PAUSE);
  };
  // After C( , ) a typed comma or bracket steps over the one that is there.
  const stepOver = (typed) => {
    const caret = box.selectionStart;
    if (typed === "(") closers = `(${closers}`;
    else if (typed === ")" && closers[0] === "(") closers = closers.slice(1);
    else if (typed && typed === closers[0] && box.value[caret] === typed) {
      closers = closers.slice(1);
      box.setRangeText("", caret, caret + 1, "start");
    }
  };
  const type = ({ before, after }) => {
    box.focus({ preventScroll: true });
    const caret = box.selectionStart + before.length;
    box.setRangeText(before + after, box.selectionStart, box.selectionEnd);
    box.setSelectionRange(caret, caret);
    closers = after + closers;
    box.dispatchEvent(new InputEvent("input", { data: before, bubbles: true }));
  };
  const key = (each) => {
    const options = { type: "button", tabindex: "-1", "aria-label": `${each.label} ${each.name}` };
    return html("button", { ...options, onclick: () => type(each) }, each.label);
  };
  box.addEventListener("input", ({ data }) => stepOver(data), true); // Before the draft is kept.
  box.addEventListener("input", askAtAPause);
  box.addEventListener("focus", () => Object.assign(keys, { hidden: false }));
  keys.onmousedown = (event) => event.preventDefault(); // Leaving the box would send it, and close the keyboard.
  return {
    nodes: [keys, reading],
    ask,
    show(part) {
      fillOnChange(keys, part.keys, () => part.keys.map(key));
      const { words, mathml } = part.reading ?? {};
      fillOnChange(reading, part.reading, () => mathml && [html("span", {}, words), trusted(mathml)]);
      // Not on leaving the box, which would move the page under a finger.
      if (part.parts[0]?.tone === "right" && box.value === part.value) keys.hidden = true;
      if (box.value === part.value && !part.reading) asked = part.value;
      if (timer === null) askAtAPause(); // A draft may have come back after a reload.
    },
    close: () => clearTimeout(timer),
  };
}

export function questionView(page) {
  const [label, words] = [html("b", { class: "pg-label" }), html("div", { class: "pg-prose" })];
  const prompt = html("div", { class: "pg-prompt", id: freshId() }, label, words);
  const reply = html("div", { class: "pg-reply", id: freshId() });
  const replyNode = (part) => {
    const node = noticeNode(part);
    node.removeAttribute("role"); // It is said through the page's own voice.
    return node;
  };
  return {
    node: html("div", { class: "pg-question" }, prompt),
    show(part) {
      const [said] = part.parts;
      if (this.way && said && said.text !== this.said?.text) page.say(said.text);
      this.said = said;
      if (!this.way) {
        this.way = (part.kind === "options" ? optionsToAnswer : boxToAnswer)(page, this, prompt.id, reply.id);
        this.node.append(html("div", { class: "pg-exchange" }, this.way.node, reply));
      }
      Object.assign(this.node.dataset, { key: part.key, label: part.label, kind: part.kind, tone: said?.tone ?? "" });
      setText(label, part.label);
      fillOnChange(words, part.html, () => trusted(part.html));
      fillOnChange(reply, [said, part.value], () => said && replyNode(said));
      this.way.show(part);
    },
    // The reply is heard even if it is the same as before, and is not left under a phone's keyboard.
    async answer(send) {
      const before = this.said?.text;
      if (this.isAnswering) return send(); // The second half of a double click.
      this.isAnswering = true;
      await send();
      this.isAnswering = false;
      if (this.said && this.said.text === before) page.say(before);
      reply.scrollIntoView({ block: "nearest" });
    },
    close() {
      this.way.close?.();
    },
  };
}
