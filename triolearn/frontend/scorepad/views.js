import { button, make } from "./dom.js";
import { form, handState, heading } from "./forms.js";

function cards(pad) {
  const { screen, draft } = pad;
  const chosen = draft?.kind === "end" ? (pad.hand ? draft.whose : null) : (draft?.seat ?? null);
  const card = ({ name, total }, seat) =>
    button(
      `seat:${seat}`,
      { "aria-pressed": seat === chosen, class: !draft && seat === screen.winner ? "winner" : null },
      make("span", { class: "card" }, make("bdi", {}, name), " ", make("b", {}, total), " ", make("small", {}, handState(pad, seat))),
    );
  const attributes = { class: "players", role: "group", "aria-label": screen.words.players, "data-count": screen.players.length };
  return make("div", attributes, screen.players.map(card));
}

export function lastEntry(screen) {
  return screen.news ?? screen.lines.at(-1)?.text ?? screen.words.noEntries;
}

function undoButton({ words, canUndo }) {
  return button("undo", { "aria-disabled": !canUndo }, words.undo);
}

function liveBars({ screen, draft }) {
  const { words, flagged } = screen;
  const badge = flagged > 0 && [" ", make("span", { class: "badge", role: "img", "aria-label": screen.toCheck }, `! ${flagged}`)];
  return [
    make(
      "div",
      { class: "bar" },
      button("list", {}, words.entries, badge),
      make("p", { class: "facts" }, screen.facts),
      draft?.kind === "turn" && button("endRound", {}, words.endRound),
    ),
    make("div", { class: "bar last" }, make("p", {}, lastEntry(screen)), undoButton(screen)),
  ];
}

function editBars({ screen, edit, draft }) {
  const { words } = screen;
  const line = screen.lines[edit.at];
  const title = { correct: line?.place, insert: words.inserting, add: words.adjust }[edit.action];
  const tools = {
    correct: () => make("div", { class: "row" }, button("insert", {}, words.insert), button("remove", {}, words.remove)),
    insert: () =>
      make(
        "div",
        { class: "bar last" },
        make("p", {}, words.before, make("br", {}), make("b", {}, line.place)),
        draft.kind === "turn" && button("endRound", {}, words.endRound),
      ),
  };
  return [make("div", { class: "bar editing" }, button("cancel", {}, words.cancel), make("p", {}, make("b", {}, title))), tools[edit.action]?.()];
}

function padView(pad) {
  const [top, last] = pad.edit ? editBars(pad) : liveBars(pad);
  return [make("div", { class: "state" }, top, cards(pad), last), make("div", { class: "form" }, form(pad))];
}

// The newest entry is at the top, since that is the one most often wanted.
function listView({ screen, notice }) {
  const { words } = screen;
  const doubt = ({ text, other, kept }) =>
    make(
      "div",
      { class: "doubt" },
      make("p", { class: kept ? null : "notice" }, make("b", {}, kept ? words.kept : words.check), " ", text),
      other !== null && button(`open:${other}`, {}, words.goTo),
    );
  const item = (line, at) =>
    make(
      "li",
      { class: line.doubts.some(({ kept }) => !kept) ? "flagged" : null },
      button(
        `open:${at}`,
        { class: "entry" },
        make("span", { class: "turn" }, String(line.turn ?? "")), " ",
        make("span", {}, line.text, line.more.map((more) => [" ", make("small", {}, more)])),
      ),
      line.doubts.map(doubt),
    );
  const round = ({ number, title, totals }) => [
    make("h3", {}, title),
    make("p", { class: "facts" }, totals),
    make("ul", {}, screen.lines.map((line, at) => line.round === number && item(line, at)).reverse()),
  ];
  const said = notice || screen.news || (screen.lines.length ? words.listHelp : words.noEntries);
  return [
    make(
      "div",
      { class: "list" },
      make("div", { class: "bar" }, button("cancel", { class: "primary" }, words.back), heading(words.entries), button("adjust", {}, words.adjust)),
      make("div", { class: "bar last" }, make("p", { class: notice ? "notice" : null }, said), undoButton(screen)),
      screen.flagged > 0 && button("nextFlag", { class: "notice" }, screen.toCheck),
      make("div", { class: "scroll" }, [...screen.rounds].reverse().map(round)),
    ),
  ];
}

export function view(pad) {
  return pad.isListing && !pad.edit ? listView(pad) : padView(pad);
}
