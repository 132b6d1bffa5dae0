export const RETRY_AFTER = 2500;

// Sends one message at a time, and repeats it until it is answered. A repeat is safe: each message names the
// revision that it was made on, and the other side acts on none that is out of date.
// Each wait is about twice the last, so that a class of pages does not bury a server that is merely busy.
export class Sender {
  constructor(root, onWaiting, longestWait) {
    Object.assign(this, { root, onWaiting, longestWait, pending: null });
  }

  begin(message, revision) {
    this.pending = { ...message, revision, nonce: Math.random().toString(36).slice(2) };
    this.transmit(RETRY_AFTER);
  }

  transmit(wait) {
    this.post(this.pending);
    this.after(wait, () => {
      this.onWaiting();
      this.transmit(Math.min(2 * wait, this.longestWait) * (0.8 + 0.2 * Math.random()));
    });
  }

  after(delay, job) {
    clearTimeout(this.timer);
    // JupyterLab detaches cells that are out of view, and may bring them back.
    this.timer = setTimeout(
      () => (this.root.isConnected ? job() : this.mayReturn && this.after(RETRY_AFTER, job)),
      delay,
    );
  }

  stop() {
    this.pending = null;
    clearTimeout(this.timer);
  }
}
