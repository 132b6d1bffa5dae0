import { setAttribute } from "../shared/dom.js";
import { Channel } from "./channel.js";
import { download, Renderer } from "./renderer.js";

// The renderer as the whole app: it keeps the address, the title and the cookies in step with the screen.
// On a page of Streamlit's own it draws only the frame, and each link loads a new document.
export class Site {
  constructor({ base, isHosted, words }) {
    Object.assign(this, { base, isHosted, words });
    this.page = new Renderer(isHosted ? "pg-around" : "pg-site", {
      post: (message) => this.channel.send(message),
      href: (to) => base + to,
      go: (to) => this.go(to),
      outside: isHosted ? () => document.querySelector('[data-testid="stMain"]') : null,
    });
    this.channel = new Channel(`${location.origin.replace("http", "ws")}${base}channel`, {
      hello: () => ({
        // What is waiting to be sent was made on the last screen, even if Back has changed the address since.
        address: this.screen?.address ?? this.address(),
        site: location.origin + base,
        offset: new Date().getTimezoneOffset(),
      }),
      onScreen: (screen, answered) => this.show(screen, answered),
      onFile: download,
      onTrouble: (kind) => this.showTrouble(kind),
    });
    if (isHosted) return;
    this.takeOverHistory();
    // Streamlit sets a title of its own whenever it reconnects.
    new MutationObserver(() => this.showTitle()).observe(document.querySelector("title"), { childList: true });
  }

  address() {
    return location.pathname.slice(this.base.length).replace(/\/$/, "") + location.search;
  }

  isStreamlits(to) {
    return this.channel.screen.hosted.includes(to.split("?")[0]);
  }

  go(to) {
    if (this.isHosted) return false;
    this.channel.send({ go: to });
    return true;
  }

  // Streamlit would rerun on Back, and after a lost connection would put back the address at which it was loaded.
  takeOverHistory() {
    const { pushState, replaceState } = history;
    this.record = (to, isNew) => (isNew ? pushState : replaceState).call(history, {}, "", this.base + to);
    Object.assign(history, { pushState() {}, replaceState() {} });
    const goBack = (event) => {
      event.stopImmediatePropagation();
      this.page.sendDrafts();
      this.channel.send({ go: this.address(), isBack: true });
    };
    window.addEventListener("popstate", goBack, true);
    window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  showTitle() {
    if (this.title && document.querySelector("title").textContent !== this.title) document.title = this.title;
  }

  showTrouble(kind) {
    if (kind || this.trouble) this.page.warn(kind && (this.channel.screen?.words ?? this.words)[kind], true);
    this.trouble = kind;
  }

  async show(screen, answered) {
    const previous = this.screen;
    this.screen = screen;
    if (previous) this.storePreferences(screen.preferences, previous.preferences);
    setAttribute(document.documentElement, "lang", screen.preferences.language);
    if (screen.preferences.theme !== previous?.preferences.theme) this.showTheme(screen);
    if (this.isHosted) {
      if (previous?.edition && `${screen.edition}` !== `${previous.edition}`) location.reload();
      if (previous && screen.address !== previous.address) location.assign(this.base + screen.address);
    } else if (this.isStreamlits(screen.address)) {
      return location[previous ? "assign" : "replace"](this.base + screen.address);
    } else {
      this.title = screen.title === "triolearn" ? screen.title : `${screen.title} · triolearn`;
      this.showTitle();
      const isOnItsWayBack = this.channel.waiting.some(({ message }) => message.isBack);
      const isNew = previous && !answered?.isBack;
      if (screen.address !== this.address() && !isOnItsWayBack) this.record(screen.address, isNew);
    }
    await this.page.show(screen);
  }

  // Streamlit reads its own pages' theme from the browser's storage, by path, as each loads.
  showTheme({ preferences: { theme }, hosted }) {
    for (const node of [document.documentElement, this.page.root]) setAttribute(node, "data-theme", theme);
    const name = JSON.stringify({ device: "System", light: "Light", dark: "Dark" }[theme]);
    for (const path of hosted) localStorage.setItem(`stActiveTheme-${this.base}${path}-v2`, name);
  }

  // Only what is chosen, so that until then the language goes on following the browser.
  async storePreferences(now, before) {
    const chosen = Object.keys(now).filter((name) => now[name] !== before[name]);
    if (!chosen.length) return;
    const written = (value) => (typeof value === "boolean" ? String(Number(value)) : value);
    const body = JSON.stringify(Object.fromEntries(chosen.map((name) => [`triolearn_${name}`, written(now[name])])));
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body, keepalive: true };
    await fetch(`${this.base}cookies`, options).catch(() => null);
    if (this.isHosted) location.reload();
  }
}
