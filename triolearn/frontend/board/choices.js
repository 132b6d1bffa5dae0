// What the player has picked on the page, and has not sent: a tile, a way to lay it, a gap to count for.
export class Choices {
  constructor() {
    Object.assign(this, { selected: null, ghost: null, counted: null, asked: null, followsHint: false });
  }

  follow(screen, previous) {
    this.screen = screen;
    const counts = (shown) => shown?.aside?.kind === "counting";
    const isNewTurn = screen.revision !== previous?.revision || screen.active !== previous?.active;
    if (isNewTurn || counts(screen) !== counts(previous)) this.startTurn(counts(screen));
    if (screen.panel || screen.aside?.kind !== previous?.aside?.kind) this.asked = null;
    if (screen.why) this.why = screen.why;
    this.isNewHint = screen.active && screen.suggested && screen.advice !== previous?.advice;
    if (this.isNewHint) Object.assign(this, { selected: screen.suggested.tile, ghost: null, followsHint: true });
  }

  // With only one tile that fits, there is nothing to choose: show its places at once.
  // While counting, a tap on a gap asks about it, so no tile is picked unless the player picks it.
  startTurn(isCounting) {
    const fitting = (this.screen.rack ?? []).filter((tile) => tile.places?.length);
    const kept = fitting.find((tile) => tile.id === this.selected);
    this.selected = isCounting ? null : (fitting.length === 1 ? fitting[0] : kept)?.id;
    this.ghost = null;
  }

  get tile() {
    return this.screen.rack?.find((tile) => tile.id === this.selected);
  }

  // Only the hint's own place, until the player picks a tile for themselves.
  get places() {
    const { suggested } = this.screen;
    return (this.tile?.places ?? []).filter(
      ({ cell }) => !(this.followsHint && suggested?.cell) || cell === suggested.cell,
    );
  }

  get card() {
    if (!this.asked) return this.screen.aside;
    const card = this.asked === "why" ? this.why : this.screen.keys;
    return { ...card, controls: [{ id: this.asked, label: card.close, key: "x" }] };
  }

  get gaps() {
    return this.card?.gaps ?? [];
  }

  get gap() {
    return this.gaps.find(({ cell }) => cell === this.counted) ?? this.gaps[0];
  }
}
