import { html } from "../shared/dom.js";
import { handState, padButton, padForm, padHeading } from "./forms.js";

function totalCards(pad) {
  const { screen, draft } = pad;
  const chosen = draft?.kind === "end" ? (pad.hand ? draft.whose : null) : (draft?.seat ?? null);
  const card = ({ name, total }, seat) =>
    padButton(
      `seat:${seat}`,
      { "aria-pressed": String(seat === chosen), class: !draft && seat === screen.winner ? "winner" : null },
      html(
        "span",
        { class: "card" },
        html("bdi", {}, name),
        " ",
        html("b", {}, total),
        " ",
        html("small", {}, handState(pad, seat)),
      ),
    );
  const attributes = {
    class: "players",
    role: "group",
    "aria-label": screen.words.players,
    "data-count": screen.players.length,
  };
  return html("div", attributes, screen.players.map(card));
}

export function lastEntry(screen) {
  return screen.news ?? screen.lines.at(-1)?.text ?? screen.words.noEntries;
}

function undoButton({ words, canUndo }) {
  return padButton("undo", { "aria-disabled": !canUndo }, words.undo);
}

function liveBars({ screen, draft }) {
  const { words, flagged } = screen;
  const badge = flagged > 0 && [
    " ",
    html("span", { class: "badge", role: "img", "aria-label": screen.toCheck }, `! ${flagged}`),
  ];
  return [
    html(
      "div",
      { class: "bar" },
      padButton("list", {}, words.entries, badge),
      html("p", { class: "facts" }, screen.facts),
      draft?.kind === "turn" && padButton("endRound", {}, words.endRound),
    ),
    html("div", { class: "bar last" }, html("p", {}, lastEntry(screen)), undoButton(screen)),
  ];
}

function editBars({ screen, edit, draft }) {
  const { words } = screen;
  const line = screen.lines[edit.at];
  const title = { correct: line?.place, insert: words.inserting, add: words.adjust }[edit.action];
  const tools = {
    correct: () =>
      html("div", { class: "row" }, padButton("insert", {}, words.insert), padButton("remove", {}, words.remove)),
    insert: () =>
      html(
        "div",
        { class: "bar last" },
        html("p", {}, words.before, html("br", {}), html("b", {}, line.place)),
        draft.kind === "turn" && padButton("endRound", {}, words.endRound),
      ),
  };
  return [
    html("div", { class: "bar editing" }, padButton("cancel", {}, words.cancel), html("p", {}, html("b", {}, title))),
    tools[edit.action]?.(),
  ];
}

function totalsAndKeys(pad) {
  const [top, last] = pad.edit ? editBars(pad) : liveBars(pad);
  return [html("div", { class: "state" }, top, totalCards(pad), last), html("div", { class: "form" }, padForm(pad))];
}

// The newest entry is at the top, since that is the one most often wanted.
function entryList({ screen, notice }) {
  const { words } = screen;
  const doubt = ({ text, other, kept }) =>
    html(
      "div",
      { class: "doubt" },
      html("p", { class: kept ? null : "notice" }, html("b", {}, kept ? words.kept : words.check), " ", text),
      other !== null && padButton(`open:${other}`, {}, words.goTo),
    );
  const item = (line, at) =>
    html(
      "li",
      { class: line.doubts.some(({ kept }) => !kept) ? "flagged" : null },
      padButton(
        `open:${at}`,
        { class: "entry" },
        html("span", { class: "turn" }, String(line.turn ?? "")),
        " ",
        html(
          "span",
          {},
          line.text,
          line.more.map((more) => [" ", html("small", {}, more)]),
        ),
      ),
      line.doubts.map(doubt),
    );
  const round = ({ number, title, totals }) => [
    html("h3", {}, title),
    html("p", { class: "facts" }, totals),
    html("ul", {}, screen.lines.map((line, at) => line.round === number && item(line, at)).reverse()),
  ];
  const said = notice || screen.news || (screen.lines.length ? words.listHelp : words.noEntries);
  return [
    html(
      "div",
      { class: "list" },
      html(
        "div",
        { class: "bar" },
        padButton("cancel", { class: "primary" }, words.back),
        padHeading(words.entries),
        padButton("adjust", {}, words.adjust),
      ),
      html("div", { class: "bar last" }, html("p", { class: notice ? "notice" : null }, said), undoButton(screen)),
      screen.flagged > 0 && padButton("nextFlag", { class: "notice" }, screen.toCheck),
      html("div", { class: "scroll" }, [...screen.rounds].reverse().map(round)),
    ),
  ];
}

export function padBody(pad) {
  return pad.isListing && !pad.edit ? entryList(pad) : totalsAndKeys(pad);
}
