import { RETRY_AFTER } from "../../shared/sender.js";

// Changes show at once, and are kept until the server has stored them. She marks faster than it answers, so each
// message holds all that it has yet to confirm.
export class Outbox {
  // There is one for the whole window, since an outage can take the list off the page for a while.
  static of(root, onLate) {
    window.triolearnOutbox ??= new Outbox();
    return Object.assign(window.triolearnOutbox, { root, onLate });
  }

  constructor() {
    Object.assign(this, { id: Math.random().toString(36).slice(2), count: 0, held: new Map() });
  }

  put(key, change) {
    this.held.delete(key);
    this.held.set(key, { ...change, number: ++this.count });
    this.send();
  }

  get(key) {
    return this.held.get(key);
  }

  send() {
    const changes = [...this.held.values()];
    this.post({ changes, receipt: { id: this.id, number: this.count, at: Date.now() } });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (!this.held.size || !this.root.isConnected) return;
      this.isLate = true;
      this.onLate();
      this.send();
    }, 2 * RETRY_AFTER);
  }

  confirm(receipt) {
    if (receipt?.id !== this.id) return;
    for (const [key, { number }] of this.held) if (number <= receipt.number) this.held.delete(key);
    this.isLate &&= this.held.size > 0;
  }
}
