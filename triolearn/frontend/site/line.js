// What has not changed stays the same object as before, so that its view can be left alone.
function withSame(old, fresh) {
  if (!old || !fresh || typeof old !== "object" || typeof fresh !== "object") return fresh;
  const names = Object.keys(fresh);
  for (const name of names) fresh[name] = withSame(old[name], fresh[name]);
  const isAlike = Array.isArray(old) === Array.isArray(fresh) && names.length === Object.keys(old).length;
  return isAlike && names.every((name) => fresh[name] === old[name]) ? old : fresh;
}

// A page's one way to its worker. Messages go one at a time and in order, and wait while Python starts.
export class Line {
  constructor(url, start, { onBytes, onScreen, onFile, onReport, onTrouble }) {
    Object.assign(this, { start, onScreen, onFile, onReport, waiting: [] });
    this.worker = new Worker(url, { type: "module" });
    this.worker.onerror = (event) => onTrouble(event.message ? "failed" : "notFetched");
    this.worker.onmessage = ({ data: { bytes, trouble, reply } }) => {
      if (reply) this.receive(reply);
      else if (trouble) onTrouble(trouble);
      else onBytes(bytes);
    };
    try {
      this.otherTabs = new BroadcastChannel(start.storeName);
      this.otherTabs.onmessage = () => this.poll();
    } catch {
      // Firefox allows none where storage is blocked, and then tabs share nothing.
    }
    document.addEventListener("visibilitychange", () => this.poll());
  }

  // Resolves once the screen that answers it has been shown.
  send(message) {
    return new Promise((resolve) => {
      this.waiting.push({ message: message && { ...message, id: Math.random().toString(36).slice(2) }, resolve });
      if (this.waiting.length === 1) this.transmit();
    });
  }

  // For what another tab, or the clock, has changed.
  poll() {
    if (!document.hidden && !this.waiting.slice(1).some(({ message }) => !message)) this.send(null);
  }

  transmit() {
    this.worker.postMessage({ start: this.start, message: this.waiting[0].message });
    this.start = null;
  }

  receive({ screen, file, report, wait, hasStored }) {
    const { message, resolve } = this.waiting.shift();
    if (this.waiting.length) this.transmit();
    if (screen) this.screen = withSame(this.screen, screen);
    clearTimeout(this.timer);
    if (wait !== undefined) this.timer = setTimeout(() => this.poll(), 1000 * wait);
    if (hasStored) this.otherTabs?.postMessage("stored");
    if (file) this.onFile(file);
    if (report) this.onReport(report);
    Promise.resolve(screen && this.onScreen(this.screen, message)).then(resolve);
  }
}
