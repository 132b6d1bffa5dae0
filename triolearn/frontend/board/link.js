import { RETRY_AFTER, Sender } from "../shared/sender.js";

const LONGEST_WAIT = 20000;

// The board's messages: the player's, and those that the page sends by itself to move the bots on.
export class Link extends Sender {
  constructor(root, onWaiting) {
    super(root, onWaiting, LONGEST_WAIT);
  }

  send(message) {
    // The player's click must not be lost to a message that the page sent by itself.
    if (this.pending?.action === "advance") this.held ??= message;
    if (this.pending) return;
    this.root.dataset.busy = ""; // Not aria-busy, which would silence the live regions.
    this.begin(message, this.screen.revision);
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
    this.stop();
    delete this.root.dataset.busy;
    const { held } = this;
    this.held = null;
    if (held) return this.send(held);
    // The page asks for each of a bot's moves, so they appear one at a time and wait for a watcher.
    if (screen.auto) this.after(screen.refusal ? RETRY_AFTER : screen.auto, () => this.send({ action: "advance" }));
  }
}
