import { html, setText } from "../shared/dom.js";

// How far Python has got: the bytes that have come, and then a start whose length nobody knows.
export class Progress {
  constructor(words, language, size) {
    Object.assign(this, { words, size, done: 0 });
    this.numbers = new Intl.NumberFormat(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
    this.bar = html("progress", { max: size });
    this.said = html("span");
    this.node = html("label", { class: "pg-starting", lang: language }, this.said, this.bar);
    this.add(0);
  }

  add(bytes) {
    this.done += bytes;
    if (this.done >= this.size) {
      this.bar.removeAttribute("value");
      return setText(this.said, this.words.starting);
    }
    const [done, size] = [this.done, this.size].map((count) => this.numbers.format(count / 1e6));
    this.bar.value = this.done;
    setText(this.said, this.words.fetching.replace("{done}", done).replace("{size}", size));
  }

  // Somebody is waiting for it now.
  comeForward() {
    this.node.classList.add("pg-awaited");
  }
}
