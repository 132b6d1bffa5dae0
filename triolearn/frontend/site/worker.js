import { NotFetched, startPython } from "./python.js";
import { Store } from "./store.js";

function openedStore(name) {
  const store = new Store(name);
  return store.open().then(
    () => store,
    () => null,
  );
}

// Python's side of a tab: site/session.py, and the store that it works on.
class Host {
  async start({ urls, storeName, hello }, lock) {
    const opened = hello.platform ? null : openedStore(storeName);
    self.python = await startPython(urls, lock, (bytes) => postMessage({ bytes }));
    this.store = await opened;
    const makeSession = hello.platform
      ? self.python.pyimport("triolearn.site.homework.platform").PlatformSession
      : self.python.pyimport("triolearn.site.session").Session;
    this.session = makeSession(JSON.stringify({ ...hello, isKept: Boolean(this.store || hello.platform) }));
  }

  // With no message, it is a poll. What cannot be stored is undone, and asked again so that the page can say why.
  async answer(message) {
    let hasActed = false;
    const act = (more) => {
      hasActed = true;
      return JSON.parse(this.session.answer(JSON.stringify({ message, rows: [], ...more })));
    };
    if (!this.store) return act();
    try {
      return await this.store.turn(act);
    } catch (error) {
      if (error && !(error instanceof DOMException)) throw error;
      const isFull = error?.name === "QuotaExceededError";
      if (hasActed) this.session.take_back();
      if (!isFull) this.store.close(); // Safari sometimes loses the connection, so the next turn makes another.
      return act({ refusal: isFull ? "storage_browser_full" : "storage_browser_failed" });
    }
  }
}

function troubleOf(error) {
  if (error instanceof NotFetched) return "notFetched";
  return error instanceof WebAssembly.CompileError || error instanceof SyntaxError ? "tooOld" : "failed";
}

// The page sends `start`, and then one request at a time.
export default function serve({ lock }) {
  const host = new Host();
  self.onmessage = async ({ data }) => {
    try {
      if (data.start) await host.start(data.start, lock);
      const { rows, ...reply } = await host.answer(data.message);
      postMessage({ reply: { ...reply, hasStored: rows.length > 0 } });
    } catch (error) {
      console.error(error);
      postMessage({ trouble: troubleOf(error) });
    }
  };
}
