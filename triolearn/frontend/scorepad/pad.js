import {
  adjustmentDraft,
  asksForHands,
  draftOf,
  endDraft,
  entryOf,
  isFilled,
  nextHand,
  tileName,
  turnDraft,
} from "./drafts.js";

const LONGEST_NUMBER = 4;

// What the table has tapped so far. Each method under "Buttons" is named by a button's `data-does`.
export class Pad {
  constructor(send, say) {
    Object.assign(this, {
      send,
      say,
      live: null,
      edit: null,
      question: null,
      notice: "",
      isListing: false,
      prefersTotals: false,
    });
  }

  get draft() {
    return this.edit ? this.edit.draft : this.live;
  }

  set draft(draft) {
    if (this.edit) this.edit.draft = draft;
    else this.live = draft;
  }

  // The hand that is being entered, if any.
  get hand() {
    const { draft } = this;
    return draft?.kind === "end" && draft.isChosen && asksForHands(draft, this.screen)
      ? draft.hands[draft.whose]
      : null;
  }

  // Whatever takes digits just now.
  get field() {
    if (this.question || (this.isListing && !this.edit)) return null;
    return this.draft?.kind === "end" ? this.hand : this.draft;
  }

  startAfresh() {
    const { won, ending, due, players } = this.screen;
    this.live = won ? null : ending ? endDraft(players, this.prefersTotals, ending) : turnDraft(due);
    this.edit = this.question = null;
  }

  // A correction keeps the entry that was half made, which may be the one that showed up the slip.
  corrected(before) {
    const { live, screen } = this;
    const isBegun = live?.kind === "end" ? live.hands.some(({ digits }) => digits) : live?.digits || live?.draws;
    this.startAfresh();
    if (!isBegun || screen.won) return;
    this.live = live.kind === "turn" && live.seat === before.due ? { ...live, seat: screen.due } : live;
  }

  refuse(notice) {
    this.notice = notice;
    this.say(notice);
  }

  submit(entry, more = {}) {
    this.submitted = entry;
    this.send({ action: this.edit?.action ?? "add", at: this.edit?.at, entry, ...more });
  }

  // Buttons

  digit(number) {
    const { field, draft } = this;
    if (!field) return;
    const isNumber = field.asTotal || draft.kind === "adjustment";
    if (!isNumber && number > this.screen.largest) return;
    const isFull = isNumber
      ? field.digits.length >= LONGEST_NUMBER || field.digits === "0"
      : draft.kind === "turn" && field.digits.length >= 3;
    field.digits = (isFull ? "" : field.digits) + number;
    this.say(isNumber ? field.digits : tileName(this.screen, field.digits.slice(-(field.digits.length % 3 || 3))));
  }

  erase() {
    const { field } = this;
    if (!field) return;
    field.digits = field.digits.slice(0, -1);
    this.say([...field.digits.slice(-3)].join(" ") || this.screen.words.erased);
  }

  drop(at) {
    const { hand } = this;
    hand.digits = hand.digits.slice(0, at * 3) + hand.digits.slice(at * 3 + 3);
    this.say(this.screen.words.erased);
  }

  seat(seat) {
    const { draft } = this;
    this.question = null;
    if (!draft) return;
    if (draft.kind !== "end") draft.seat = seat;
    else if (!draft.isChosen) this.ended(seat);
    else if (seat !== draft.seat) draft.whose = seat;
  }

  random() {
    this.seat(Math.floor(Math.random() * this.screen.players.length));
    this.say(this.screen.players[this.draft.seat].says.opens);
  }

  bonus(id) {
    this.draft.bonus = this.draft.bonus === id ? null : id;
  }

  draw(step = 1) {
    const { draft, screen } = this;
    draft.draws = Math.max(0, Math.min(draft.draws + step, screen.draws.length - 1));
    this.say(screen.draws[draft.draws].told);
  }

  undraw() {
    this.draw(-1);
  }

  pass() {
    const { draft, screen } = this;
    if (draft.seat === null) this.refuse(screen.words.who);
    else if (draft.digits) this.refuse(screen.words.passWithTile);
    else this.submit(entryOf(draft));
  }

  enter() {
    const { draft, hand } = this;
    const { words, players } = this.screen;
    if (draft.kind !== "end" && draft.seat === null) return this.refuse(words.who);
    if (draft.kind === "turn" && draft.digits.length < 3 && !(draft.wasPass && !draft.digits))
      return this.refuse(words.tapTile);
    if (draft.kind === "adjustment" && !draft.digits) return this.refuse(words.tapPoints);
    if (hand && !isFilled(hand)) return this.refuse(hand.asTotal ? words.tapTotal : words.tapTiles);
    if (!hand || nextHand(draft) < 0) return this.submit(entryOf(draft));
    draft.whose = nextHand(draft);
    this.say(players[draft.whose].says.hand);
  }

  endRound() {
    this.question = null;
    this.draft = endDraft(this.screen.players, this.prefersTotals);
  }

  ended(seat = null) {
    Object.assign(this.draft, { isChosen: true, seat, whose: seat === 0 ? 1 : 0 });
  }

  rechoose() {
    this.draft.isChosen = false;
  }

  playOn() {
    this.draft = turnDraft((this.edit ? this.screen.lines[this.edit.at] : this.screen).due);
  }

  asTotal(wanted) {
    this.prefersTotals = Boolean(wanted);
    for (const hand of this.draft.hands) {
      if (hand.asTotal === this.prefersTotals || (hand !== this.hand && hand.digits)) continue;
      // What was typed the other way is kept, in case the switch was a slip.
      Object.assign(hand, { asTotal: this.prefersTotals, digits: hand.otherWay ?? "", otherWay: hand.digits });
    }
  }

  sign(sign) {
    this.draft.sign = sign;
  }

  anyway() {
    this.submit(this.submitted, { anyway: true });
  }

  mend() {
    this.draft.draws = this.question.mend.entry.draws;
    this.submit(this.question.mend.entry);
  }

  list() {
    this.question = null;
    this.isListing = true;
  }

  open(at) {
    this.question = null;
    const { entry, doubts } = this.screen.lines[at];
    this.edit = { action: "correct", at, draft: draftOf(entry) };
    this.refuse(doubts.find(({ kept }) => !kept)?.text ?? "");
  }

  nextFlag() {
    this.open(this.screen.lines.findIndex(({ doubts }) => doubts.some(({ kept }) => !kept)));
  }

  insert() {
    this.question = null;
    this.edit.action = "insert";
    this.playOn();
  }

  adjust() {
    this.edit = { action: "add", draft: adjustmentDraft() };
  }

  cancel() {
    if (this.question) this.question = null;
    else if (this.edit) this.edit = null;
    else this.isListing = false;
  }

  remove() {
    this.send({ action: "remove", at: this.edit.at });
  }

  undo() {
    this.send({ action: "undo" });
  }

  again() {
    this.send({ action: "again" });
  }
}
