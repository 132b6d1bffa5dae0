// A draft is an entry while it is being tapped in. It stays in the browser, so a tap never waits for the server.

export function turnDraft(seat) {
  return { kind: "turn", seat, digits: "", draws: 0, bonus: null };
}

// Without `ending`, the table has yet to say how the round ended.
export function endDraft(players, asTotal, ending = null) {
  const hands = players.map(() => ({ asTotal, digits: "" }));
  return {
    kind: "end",
    isChosen: Boolean(ending),
    seat: ending?.seat ?? null,
    hands,
    whose: ending?.seat === 0 ? 1 : 0,
  };
}

export function adjustmentDraft() {
  return { kind: "adjustment", seat: null, digits: "", sign: 1 };
}

export function tilesOf(digits) {
  return digits.match(/.{3}/g) ?? [];
}

// Up to three tapped digits, in the order in which a tile of the set has them.
export function asOnTile({ tiles }, digits) {
  for (const tile of tiles) {
    const left = [...digits];
    const found = tile.split("-").filter((number) => left.includes(number) && left.splice(left.indexOf(number), 1));
    if (!left.length) return found;
  }
  return [...digits];
}

export function tileName(screen, digits) {
  return asOnTile(screen, digits).join("-");
}

export function isFilled({ asTotal, digits }) {
  return digits !== "" && (asTotal || digits.length % 3 === 0);
}

export function asksForHands(draft, screen) {
  return screen.needsHands[draft.seat === null ? "blocked" : "out"];
}

// The seat of the next hand that is still to be entered, or -1.
export function nextHand(draft) {
  return draft.hands.findIndex((hand, seat) => seat !== draft.seat && seat !== draft.whose && !isFilled(hand));
}

export function draftOf(entry) {
  const { kind, seat } = entry;
  const digitsOf = (text) => text.replace(/\D/g, "");
  if (kind === "turn") return { ...entry, digits: digitsOf(entry.tile ?? ""), wasPass: !entry.tile };
  if (kind === "adjustment")
    return { kind, seat, digits: digitsOf(String(entry.points)), sign: entry.points < 0 ? -1 : 1 };
  const hands = entry.hands.map((hand) => ({ asTotal: Number.isInteger(hand), digits: digitsOf(String(hand ?? "")) }));
  return { ...endDraft([], false, entry), hands };
}

export function entryOf(draft) {
  const asTapped = (digits) => [...digits].join("-");
  const { kind, seat, digits } = draft;
  if (kind === "turn")
    return {
      kind,
      seat,
      draws: draft.draws,
      tile: digits ? asTapped(digits) : null,
      bonus: digits ? draft.bonus : null,
    };
  if (kind === "adjustment") return { kind, seat, points: draft.sign * Number(digits) };
  const written = (hand) => (hand.asTotal ? Number(hand.digits) : tilesOf(hand.digits).map(asTapped));
  return { kind, seat, hands: draft.hands.map((hand, at) => (at !== seat && isFilled(hand) ? written(hand) : null)) };
}
