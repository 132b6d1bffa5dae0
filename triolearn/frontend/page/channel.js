const FIRST_WAIT = 300;
const LONGEST_PAUSE = 10000;
const SLOW_REPLY = 2500; // Then the visitor is told.
const LOST_REPLY = 20000; // Then the connection is given up for a new one.
const SLOWEST_UPLOAD = 10; // Bytes a millisecond.
const SILENCE = 45000; // The server speaks every 15 s.
const PULSE = 3000;
const HIDDEN_AND_GONE = 60000;
const NO_COOKIE = 4001;

// As in pages/changes.py. What has not changed is the same object as before, so its view can be left alone.
function changed(old, change) {
  if (change === 0) return old;
  if (Array.isArray(change)) return change[0];
  if (change.list) return change.list.map((each, at) => changed(old[at], each));
  const members = new Map(Object.entries(change.dict));
  const names = change.names ?? Object.keys(old);
  return Object.fromEntries(names.map((name) => [name, changed(old[name], members.get(name) ?? 0)]));
}

// A page's one way to the server. Messages go one at a time and in order, and each is kept until it is acknowledged.
export class Channel {
  constructor(url, { hello, onScreen, onFile, onTrouble }) {
    Object.assign(this, { url, hello, onScreen, onFile, onTrouble, waiting: [], count: 0, pause: FIRST_WAIT });
    this.name = Math.random().toString(36).slice(2) + Date.now().toString(36);
    // A phone that wakes, or finds its network again, does not sit out a pause or a dead connection.
    const hurry = () => !document.hidden && (!this.isReady || Date.now() - this.heardAt > LOST_REPLY) && this.connect();
    document.addEventListener("visibilitychange", hurry);
    window.addEventListener("online", hurry);
    setInterval(() => this.pulse(), PULSE);
    this.connect();
  }

  // A socket stays open for a minute after its phone has gone, and the others at its table would be kept waiting.
  pulse() {
    if (this.isThere() && this.isReady && !this.hasSpoken) this.socket.send('{"pulse":true}');
    this.hasSpoken = false;
  }

  isThere() {
    if (!document.hidden) this.seenAt = Date.now();
    return Date.now() - this.seenAt < HIDDEN_AND_GONE;
  }

  // Resolves once the screen that answers it has been shown.
  send(message) {
    return new Promise((resolve) => {
      const n = ++this.count;
      this.waiting.push({ message: { ...message, n, id: `${this.name}-${n}` }, resolve });
      if (this.waiting.length === 1) this.transmit();
    });
  }

  transmit() {
    clearTimeout(this.slow);
    if (!this.waiting.length) return;
    this.slow = setTimeout(() => this.onTrouble("waiting"), SLOW_REPLY);
    if (!this.isReady) return;
    this.hasSpoken = true;
    const text = JSON.stringify({ ...this.waiting[0].message, pulse: this.isThere() });
    this.socket.send(text);
    this.connectAfter(LOST_REPLY + text.length / SLOWEST_UPLOAD);
  }

  connect() {
    this.drop();
    this.socket = new WebSocket(this.url);
    this.socket.onopen = () => this.socket.send(JSON.stringify({ hello: this.name, pulse: true, ...this.hello() }));
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = ({ code }) => {
      this.drop();
      if (code === NO_COOKIE) this.onTrouble("cookies");
      else if (this.pause > SLOW_REPLY / 2 && !this.waiting.length) this.onTrouble("lost");
      // Each pause is about twice the last, so that a class of phones does not bury a server that has just come back.
      this.connectAfter(this.pause * (0.5 + Math.random()));
      this.pause = Math.min(2 * this.pause, LONGEST_PAUSE);
    };
    this.connectAfter(LOST_REPLY);
  }

  drop() {
    this.isReady = false;
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  connectAfter(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.connect(), delay);
  }

  receive({ ack, changes, file }) {
    const isFirst = !this.isReady;
    Object.assign(this, { isReady: true, heardAt: Date.now(), pause: FIRST_WAIT });
    const answered = this.waiting[0]?.message.n <= ack ? this.waiting.shift() : null;
    if (!this.waiting.length) this.connectAfter(SILENCE);
    if (answered || isFirst) {
      this.onTrouble(null);
      this.transmit();
    }
    if (changes !== undefined) this.screen = changed(this.screen, changes);
    if (file) this.onFile(file);
    const shown = changes === undefined ? null : this.onScreen(this.screen, answered?.message);
    Promise.resolve(shown).then(answered?.resolve);
  }
}
