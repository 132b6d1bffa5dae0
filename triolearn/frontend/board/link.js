const RETRY_AFTER = 2500;
const LONGEST_WAIT = 20000;

// Sends one message at a time, and repeats it until it is answered. A repeat is safe: each message
// names the revision that it was made on, and the other side drops any that is out of date.
// Each wait is about twice the last, so that a class of pages does not bury a server that is merely busy.
export class Link {
  constructor(root, onWaiting) {
    Object.assign(this, { root, onWaiting, pending: null });
  }

  send(message) {
    // The player's click must not be lost to a message that the page sent by itself.
    if (this.pending?.action === "advance") this.held ??= message;
    if (this.pending) return;
    this.pending = { ...message, revision: this.screen.revision, nonce: Math.random().toString(36).slice(2) };
    this.root.dataset.busy = ""; // Not aria-busy, which would silence the live regions.
    this.transmit();
  }

  transmit(wait = RETRY_AFTER) {
    this.post(this.pending);
    this.after(wait, () => {
      this.onWaiting();
      this.transmit(Math.min(2 * wait, LONGEST_WAIT) * (0.8 + 0.2 * Math.random()));
    });
  }

  // True if it answers something that the player did, and not a message that the page sent by itself.
  isAnswerToPlayer({ reply }) {
    return Boolean(this.pending) && reply === this.pending.nonce && this.pending.action !== "advance";
  }

  receive(screen) {
    const moved = screen.revision !== this.screen?.revision;
    const answered = screen.reply === this.pending?.nonce;
    // A move is meant for the position that it was made on. An undo during a bot's turn is meant for any.
    if (moved && this.screen?.active) this.held = null;
    this.screen = screen;
    if (!moved && !answered) return;
    this.pending = null;
    delete this.root.dataset.busy;
    clearTimeout(this.timer);
    const { held } = this;
    this.held = null;
    if (held) return this.send(held);
    // The page asks for each of a bot's moves, so they appear one at a time and wait for a watcher.
    if (screen.auto) this.after(screen.refusal ? RETRY_AFTER : screen.auto, () => this.send({ action: "advance" }));
  }

  after(delay, job) {
    clearTimeout(this.timer);
    // JupyterLab detaches cells that are out of view, and may bring them back.
    this.timer = setTimeout(() => (this.root.isConnected ? job() : this.mayReturn && this.after(RETRY_AFTER, job)), delay);
  }

  close() {
    clearTimeout(this.timer);
  }
}
