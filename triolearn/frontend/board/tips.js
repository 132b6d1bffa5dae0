import { fillOnChange, html, keptWhole } from "../shared/dom.js";

const TIPS_KEY = "triolearn tips";
const SKIPPED = "all";
// For a browser that refuses storage: then a tip is remembered until the page closes.
const tipsSeenHere = new Set();

function tipsSeen() {
  try {
    for (const id of localStorage.getItem(TIPS_KEY)?.split(" ") ?? []) tipsSeenHere.add(id);
  } catch {}
  return tipsSeenHere;
}

function rememberTip(id) {
  const seen = [...tipsSeen().add(id)].join(" ");
  try {
    localStorage.setItem(TIPS_KEY, seen);
  } catch {}
}

// What a first game explains as it goes. A tip lasts for one move, waits for no answer, and comes only once.
export class Tips {
  constructor(onSkip) {
    this.onSkip = onSkip;
    this.node = html("div", { class: "tl-tip" });
  }

  // Gives the tip on show. It gives way to whatever else the coach is saying.
  show({ tips, active, advice, revision }, card) {
    if (revision !== this.revision) Object.assign(this, { revision, id: null });
    const offered = active && !advice && !card && tips && !tipsSeen().has(SKIPPED) ? tips.offered : [];
    const tip = offered.find(({ id }) => (this.id ? id === this.id : !tipsSeenHere.has(id)));
    if (tip && !this.id) rememberTip(tip.id);
    this.id ??= tip?.id;
    const onclick = () => {
      rememberTip(SKIPPED);
      this.onSkip();
    };
    fillOnChange(this.node, tip, () => [
      tip && html("p", {}, html("b", {}, tip.title), " ", keptWhole(tip.says)),
      tip && html("button", { class: "tl-skip", "data-focus": "skip", onclick }, tips.skip),
    ]);
    return tip;
  }
}
