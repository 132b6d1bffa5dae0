import { classes, fill, html, setAttribute, setText } from "../shared/dom.js";
import { noticeNode } from "./showing.js";
import { VIEWS } from "./views.js";

const ALERT_STAYS = 8000;
const LONGEST_PRESS = 1500;

// Draws any page's screen. It knows no rule and no word. Its host gives it `post`, and may give it `href` and `go`.
export class Renderer {
  constructor(name, host) {
    Object.assign(this, { name, href: (to) => to, ...host, drafts: new Set(), views: new WeakMap() });
    this.skip = html("button", { class: "pg-button pg-skip", type: "button", onclick: () => this.focusPage() });
    [this.places, this.tools, this.menu] = ["frame", "tools", "more"].map((id) => html("div", { class: `pg-${id}` }));
    this.bar = html("header", { class: "pg-bar" }, this.skip, this.places, this.tools, this.menu);
    this.main = html(name === "pg-site" ? "main" : "div", { class: "pg-main pg-group", tabindex: "-1" });
    this.alerts = html("div", { class: "pg-alerts", role: "alert" });
    this.voice = html("div", { class: "pg-unseen", "aria-live": "polite" });
    this.root = html("div", { class: `pg-root ${name}` }, this.bar, this.main, this.alerts, this.voice);
    this.root.addEventListener("click", (event) => this.followLink(event));
    this.root.addEventListener("pointerdown", (event) => this.press(event));
    this.root.addEventListener("keydown", ({ key }) => key === "Escape" && this.closeMenus()[0]?.focus());
  }

  // Resolves to whether it was taken. Whatever is being typed goes first, so that a tap never overtakes it.
  async send(key, value, extra = {}) {
    if (!extra.typed && value?.action !== "advance") this.sendDrafts();
    await this.post({ to: key, value, at: this.screen.address, ...extra });
    return !this.screen.alert && !this.screen.dropped;
  }

  sendDrafts() {
    for (const draft of this.drafts) draft.leave();
  }

  say(words) {
    // A screen reader speaks only of a change, so the same words again get a space.
    this.voice.textContent = this.voice.textContent === words ? `${words} ` : words;
  }

  warn(text, isLasting = false) {
    clearTimeout(this.alertTimer);
    fill(this.alerts, text && noticeNode({ text, tone: "unread" }));
    if (text && !isLasting) this.alertTimer = setTimeout(() => this.warn(null), ALERT_STAYS);
  }

  // Leaving a box sends it, and its reply must not move a button from under the pointer before the click is complete.
  press({ target }) {
    this.closeMenus(target.closest(".pg-menu"));
    if (target.closest(".tl-root") || !target.closest("a, button, summary, label")) return;
    const pressed = new Promise((resolve) => {
      for (const end of ["pointerup", "pointercancel"]) {
        window.addEventListener(end, () => setTimeout(resolve, 30), { once: true });
      }
      setTimeout(resolve, LONGEST_PRESS);
    });
    this.pressed = pressed;
    pressed.then(() => this.pressed === pressed && Object.assign(this, { pressed: null }));
  }

  closeMenus(except) {
    const open = [...this.root.querySelectorAll(".pg-menu[open]")].filter((menu) => menu !== except);
    return open.map((menu) => Object.assign(menu, { open: false }).firstChild);
  }

  followLink(event) {
    const to = event.target.closest("a[data-go]")?.dataset.go;
    if (to === undefined || event.ctrlKey || event.metaKey || event.shiftKey) return;
    this.sendDrafts();
    if (this.go?.(to)) event.preventDefault();
  }

  async show(screen) {
    this.latest = screen;
    if (screen.alert) this.warn(screen.alert);
    if (this.pressed) await this.pressed;
    if (this.latest !== this.screen) this.draw(this.latest);
  }

  draw(screen) {
    const previous = this.screen;
    const hasMoved = previous && screen.address !== previous.address;
    if (hasMoved || screen.layout !== previous?.layout) {
      this.sendDrafts();
      this.showParts(this.main, []);
      this.drafts.clear();
    }
    this.screen = screen;
    const hasPlaces = screen.frame?.parts.some(({ style }) => style === "places");
    this.root.className = classes(`pg-root ${this.name} pg-as-${screen.layout}`, { "pg-with-places": hasPlaces });
    setAttribute(this.root, "lang", screen.preferences.language); // Setting it again would restyle the whole page.
    this.bar.hidden = !screen.frame;
    setText(this.skip, screen.words.skip);
    this.showParts(this.places, screen.frame?.parts ?? []);
    this.showParts(this.tools, screen.tools);
    this.showParts(this.menu, screen.frame?.tools ?? []);
    const boardBefore = this.focusable();
    this.showParts(this.main, screen.parts);
    if (hasMoved) {
      this.closeMenus();
      this.root.scrollTo(0, 0);
      if (!screen.alert) this.warn(null);
      if (!this.focusable()) this.say(screen.title);
    }
    if (hasMoved || this.focusable() !== boardBefore) this.focusPage();
  }

  focusable() {
    return [...(this.views.get(this.main)?.values() ?? [])].find((view) => view.focus);
  }

  focusPage() {
    const view = this.focusable();
    if (view) view.focus();
    else (this.outside?.() ?? this.main).focus({ preventScroll: true });
  }

  // A part keeps its view from screen to screen: by its key, or else by its turn among those of its type.
  showParts(parent, parts) {
    const [old, views, counts] = [this.views.get(parent) ?? new Map(), new Map(), {}];
    for (const part of parts) {
      if (part.key === undefined) counts[part.type] = (counts[part.type] ?? 0) + 1;
      const name = `${part.type} ${part.key ?? counts[part.type]}`;
      const view = old.get(name) ?? VIEWS[part.type](this);
      if (view.part !== part) Object.assign(view, { part }).show(part);
      views.set(name, view);
    }
    for (const [name, view] of old) if (!views.has(name)) this.remove(view);
    [...views.values()].forEach(({ node }, at) => {
      if (parent.children[at] !== node) parent.insertBefore(node, parent.children[at] ?? null);
    });
    this.views.set(parent, views);
  }

  remove(view) {
    for (const holder of [view.node, ...view.node.querySelectorAll(".pg-group")]) {
      for (const inner of this.views.get(holder)?.values() ?? []) inner.close?.();
    }
    view.close?.();
    view.node.remove();
  }
}

export function download({ name, mime, data }) {
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: mime }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
