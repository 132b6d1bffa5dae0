import { html } from "../shared/dom.js";

// One question after another. At each new `stage` the focus goes to the control that is named, so Enter leads on.
export function drillView(page) {
  // A key that is held down would run through the reply, and the next question.
  const onkeydown = (event) => void (event.repeat && event.key === "Enter" && event.preventDefault());
  return {
    node: html("div", { class: "pg-group pg-drill", onkeydown }),
    show({ parts, stage, said }) {
      page.showParts(this.node, parts);
      if (this.stage !== undefined && stage !== this.stage) {
        this.focus();
        if (said) page.say(said);
      }
      this.stage = stage;
    },
    focus() {
      const named = this.node.querySelector(`[data-key="${this.part.focus}"]`);
      // A phone's keyboard would cover a question that has not been read yet.
      const box = matchMedia("(pointer: fine)").matches && named?.querySelector("input");
      const prompt = named?.querySelector(".pg-prompt");
      prompt?.setAttribute("tabindex", "-1");
      (box || prompt || named || page.main).focus({ preventScroll: true });
      if (this.part.top) page.root.scrollTo(0, 0);
      else named?.scrollIntoView({ block: "nearest" });
    },
  };
}
