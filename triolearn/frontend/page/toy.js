import { html, setText } from "../shared/dom.js";
import { freshId } from "./controls.js";
import { drawn, noticeNode } from "./showing.js";
import { StageView } from "./stage.js";

// After each move it says what has changed, or if nothing has, what is there.
function toyView(page) {
  return {
    node: html("div", { class: "pg-group pg-toy" }),
    show({ key, parts, said, move }) {
      this.node.dataset.key = key;
      page.showParts(this.node, parts);
      if (this.said && move !== this.move) {
        const news = said.filter((words) => !this.said.includes(words));
        const sentences = (news.length ? news : said).map((words) => words.replace(/(?<![.?!])$/, "."));
        page.say(sentences.join(" "));
      }
      Object.assign(this, { said, move });
    },
  };
}

// The picture follows the thumb. While one value is on its way, only the latest of the others waits.
function sliderView(page) {
  const input = html("input", { id: freshId(), type: "range" });
  const [label, amount] = [html("label", { for: input.id }), html("b", { "aria-hidden": "true" })];
  const view = {
    node: html("div", { class: "pg-slider" }, label, amount, input),
    show({ key, label: words, low, high, value }) {
      this.node.dataset.key = key;
      setText(label, words);
      Object.assign(input, { min: low, max: high });
      if (this.sent === undefined) input.value = value;
      setText(amount, input.value);
    },
  };
  input.oninput = async () => {
    setText(amount, input.value);
    if (view.sent !== undefined) return;
    while (view.sent !== input.value) {
      view.sent = input.value;
      await page.send(view.part.key, Number(view.sent));
    }
    view.sent = undefined;
    view.show(view.part);
  };
  return view;
}

export const TOY_VIEWS = {
  toy: toyView,
  slider: sliderView,
  stage: (page) => new StageView(page),
  // A notice that the toy speaks, with the rest of what has changed.
  remark: drawn((part) => Object.assign(noticeNode(part), { role: null })),
};
