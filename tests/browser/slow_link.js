// Hands the page one message at a time, and holds back the end of each run, so that it is seen half drawn.
(() => {
  const BETWEEN_MS = 12; // Streamlit draws together what arrives within 10 ms.
  const BEFORE_THE_END_MS = 250;
  const SCRIPT_FINISHED = 0x30; // The tag of that field of Streamlit's ForwardMsg, which its one-byte value follows.
  const listen = WebSocket.prototype.addEventListener;

  function endsRun(data) {
    return data.byteLength < 100 && new Uint8Array(data).at(-2) === SCRIPT_FINISHED;
  }

  WebSocket.prototype.addEventListener = function (type, hear, ...rest) {
    if (type !== "message" || !this.url.includes("_stcore")) return listen.call(this, type, hear, ...rest);
    let queue = Promise.resolve();
    listen.call(this, type, (event) => {
      const due = performance.now() + (endsRun(event.data) ? BEFORE_THE_END_MS : 0);
      const pause = () => new Promise((done) => setTimeout(done, Math.max(due - performance.now(), BETWEEN_MS)));
      queue = queue.then(pause).then(() => hear(event));
    });
  };
})();
