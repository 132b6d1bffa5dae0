import { download, Renderer } from "../page/renderer.js";
import { setAttribute } from "../shared/dom.js";
import { Line } from "./line.js";
import { Platform } from "./platform.js";
import { Progress } from "./progress.js";
import { keepForOffline } from "./updates.js";

async function offer(file) {
  const bytes = Uint8Array.from(atob(file.data), (letter) => letter.charCodeAt(0));
  const files = [new File([bytes], file.name, { type: file.mime })];
  if (!file.isShared || !matchMedia("(pointer: coarse)").matches || !navigator.canShare?.({ files })) {
    return download(file);
  }
  await navigator.share({ files }).catch((error) => error.name === "AbortError" || download(file));
}

// As site/addresses.py reads it.
function hrefOf(to) {
  return to ? `?page=${to.replace("?", "&")}` : location.pathname;
}

// The renderer as the whole app, on a worker. index.html has chosen the language, and can say why it has stopped.
class Edition {
  constructor({ names, sizes, homes, homework }, { storeName, preferences, words, stop }) {
    Object.assign(this, { storeName, preferences });
    this.page = new Renderer("pg-site", { post: (sent) => this.send(sent), href: hrefOf, go: (to) => this.go(to) });
    const size = Object.values(sizes).reduce((sum, each) => sum + each);
    this.progress = new Progress(words, preferences.language, size);
    const base = new URL(".", location.href).href;
    const urls = Object.fromEntries(Object.entries(names).map(([name, path]) => [name, base + path]));
    this.platform = homework && new Platform(homework, (isLost) => this.page.warn(isLost && words.notReported, true));
    const hello = { preferences, site: base, offset: new Date().getTimezoneOffset(), platform: this.platform?.hello };
    this.line = new Line(
      urls["worker.js"],
      { urls, storeName, hello },
      {
        onBytes: (bytes) => this.progress.add(bytes),
        onScreen: (screen, answered) => this.show(screen, answered),
        onFile: offer,
        onReport: (values) => this.platform.report(values),
        onTrouble: stop,
      },
    );
    this.checkForNewer = homework ? () => null : keepForOffline(() => this.giveWay());
    this.open();
    this.showUntilStarted(homes[preferences.language]);
    window.addEventListener("popstate", () => this.open());
  }

  showUntilStarted(home) {
    const isHome = !location.search && !this.platform;
    if (!isHome) this.progress.comeForward();
    document.body.append(this.page.root);
    this.page.root.append(this.progress.node);
    this.dress(this.preferences);
    this.page.show({
      ...home,
      preferences: this.preferences,
      frame: this.platform ? null : home.frame,
      parts: isHome ? home.parts : [],
    });
  }

  open() {
    this.page.sendDrafts();
    this.line.send({ location: location.search, fragment: location.hash.slice(1) });
  }

  send(message) {
    this.progress.comeForward();
    return this.line.send(message);
  }

  go(to) {
    this.send({ go: to });
    return true;
  }

  // A newer version is here. This tab takes it once it is out of sight, or when it next goes to another page.
  giveWay() {
    this.isOutdated = true;
    const reloadUnseen = () => document.hidden && !this.line.waiting.length && location.reload();
    document.addEventListener("visibilitychange", reloadUnseen);
    reloadUnseen();
  }

  async show(screen, answered) {
    const isFirst = !this.hasStarted;
    if (isFirst) this.checkForNewer(); // Not sooner, or a first visit would fetch each file twice at once.
    this.hasStarted = true;
    if (isFirst && this.line.waiting.some(({ message }) => message)) return; // What was tapped meanwhile is about to be answered.
    this.progress.node.remove();
    document.title = screen.title === "triolearn" ? screen.title : `${screen.title} · triolearn`;
    this.keep(screen.preferences);
    this.dress(screen.preferences);
    const isOnItsWayBack = this.line.waiting.some(({ message }) => message?.location !== undefined);
    if (screen.location !== location.search + location.hash && !isOnItsWayBack && !this.platform) {
      const isNew = answered && answered.location === undefined;
      history[isNew ? "pushState" : "replaceState"]({}, "", location.pathname + screen.location);
      if (this.isOutdated && answered?.go !== undefined) return location.reload();
    }
    await this.page.show(screen);
    this.platform?.warnAgain();
  }

  dress({ language, theme }) {
    setAttribute(document.documentElement, "lang", language);
    for (const node of [document.documentElement, this.page.root]) setAttribute(node, "data-theme", theme);
  }

  // Only what is chosen, so that until then the language goes on following the browser.
  keep(preferences) {
    const chosen = Object.entries(preferences).filter(([name, value]) => value !== this.preferences[name]);
    this.preferences = preferences;
    try {
      for (const [name, value] of chosen) localStorage.setItem(`${this.storeName} ${name}`, value);
    } catch {
      // The page says that nothing can be saved.
    }
  }
}

export default function openEdition(settings) {
  if (window.triolearnStart.mayGoOn()) window.triolearnSite = new Edition(settings, window.triolearnStart);
}
