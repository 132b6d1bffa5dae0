import { html } from "../shared/dom.js";

const KEPT = 40;

// What a screen reader is told. Each sentence is a new node in a live region, so one that comes twice is heard twice.
export class Voice {
  constructor() {
    this.log = html("div", { class: "tl-log", role: "log", "aria-live": "polite" });
    this.alarm = html("div", { class: "tl-alarm", "aria-live": "assertive", "aria-relevant": "additions" });
    this.node = html("div", { class: "tl-voice" }, this.log, this.alarm);
    Object.assign(this, { told: new Map(), movesTold: new Map(), isMuted: true });
  }

  say(...sentences) {
    if (this.isMuted) return;
    this.log.append(...paragraphs(sentences));
    while (this.log.childElementCount > KEPT) this.log.firstChild.remove();
  }

  refuse(sentence) {
    this.alarm.replaceChildren(...paragraphs([sentence]));
  }

  // Only if it is not what was last said on this topic.
  update(topic, ...sentences) {
    const text = JSON.stringify(sentences);
    if (this.told.get(topic) !== text) this.say(sentences);
    this.told.set(topic, text);
  }

  follow(screen, previous) {
    const { scene, panel, event } = screen;
    // The next player must not be able to read back what was said of this one's tiles.
    if (panel?.kind === "handover" && previous?.panel?.kind !== "handover") this.log.replaceChildren();
    if (screen.revision !== previous?.revision) {
      this.refuse(null);
      if (screen.active) this.told.delete("prompt");
    }
    this.update("task", screen.task);
    if (scene !== previous?.scene) this.say(screen.facts, screen.note);
    this.tellMoves(screen);
    this.update("event", !event?.logged && event?.text);
    this.update("advice", screen.advice, screen.details, screen.marked);
    this.update("panel", panel?.title, panel?.lines);
    this.update("notice", panel?.notice);
  }

  tellMoves({ scene, log, words }) {
    if (!log) return;
    const told = this.movesTold.get(scene) ?? 0;
    if (log.count < told) this.say(words.undone);
    this.say(log.entries.filter(({ at }) => at > told).map(({ says }) => says));
    this.movesTold.set(scene, log.count);
  }
}

function paragraphs(sentences) {
  return sentences
    .flat(Infinity)
    .filter(Boolean)
    .map((sentence) => html("p", {}, sentence));
}
