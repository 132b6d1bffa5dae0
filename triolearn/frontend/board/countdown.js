import { html, setText } from "../shared/dom.js";

const URGENT_SECONDS = 10;

// The time left at a shared table. It only shows the time: the server decides when that has run out.
export class Countdown {
  constructor(onUrgent) {
    this.onUrgent = onUrgent;
    this.words = html("span");
    this.node = html("div", { class: "tl-clock", role: "timer" }, this.words);
  }

  set(clock) {
    // Streamlit can show the same screen again, which must not wind the clock back.
    const text = JSON.stringify(clock ?? null);
    if (text === this.shown) return;
    Object.assign(this, { shown: text, clock, endsAt: performance.now() + 1000 * clock?.left });
    this.node.hidden = !clock;
    this.tick();
  }

  tick() {
    clearTimeout(this.ticking);
    if (!this.clock) return;
    const left = Math.max(0, (this.endsAt - performance.now()) / 1000);
    setText(this.words, this.clock.words.replace("{seconds}", Math.ceil(left)));
    this.node.style.setProperty("--share", left / this.clock.whole);
    const isUrgent = left <= URGENT_SECONDS;
    if (isUrgent && !this.node.classList.contains("tl-urgent")) this.onUrgent(this.words.textContent);
    this.node.classList.toggle("tl-urgent", isUrgent);
    if (left) this.ticking = setTimeout(() => this.tick(), 250);
  }
}
