let page; // The latest data.
let isWatching = false;
const english = new WeakMap(); // A text node's own words and ours, so that another language can replace ours.
const heard = new WeakMap();

// On a phone the pages are in a drawer, which Streamlit leaves open over the page that was chosen.
function closeDrawer(event) {
  if (!event.target.closest?.('[data-testid="stSidebarNavLink"]')) return;
  setTimeout(() => document.querySelector('[data-testid="stSidebarCollapseButton"] button')?.click());
}

function all(selector) {
  return document.querySelectorAll(selector);
}

// Only a node's data is changed, because React fails if a node that it made is gone.
function reword(node, pattern, words) {
  const known = english.get(node);
  const own = known?.ours === node.data ? known.own : node.data;
  if (!pattern.test(own) || node.data === words) return;
  english.set(node, { own, ours: words });
  node.data = words;
}

function textsIn(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) found.push(walker.currentNode);
  return found;
}

function translate() {
  for (const [selector, source, words] of page.phrases) {
    const pattern = new RegExp(`^${source}$`);
    for (const element of all(selector)) textsIn(element).forEach((node) => reword(node, pattern, words));
  }
  // Streamlit's own advice is for programmers.
  for (const dialog of all('[role="dialog"]')) {
    if (textsIn(dialog).some((node) => (english.get(node)?.own ?? node.data) === "Connection error")) {
      dialog.querySelector("h2")?.setAttribute("data-lost", page.lost);
    }
  }
}

function label() {
  for (const [selector, name, value] of page.labels) all(selector).forEach((node) => node.setAttribute(name, value));
  for (const button of all(":is(.st-key-tabs, .st-key-steps) button")) {
    button.setAttribute("aria-current", button.getAttribute("kind") === "primary");
  }
}

// A reply is made anew with its words in it, and screen readers speak only of changes to what was there before.
function announce() {
  const voice = document.getElementById("triolearn-voice");
  for (const question of all('[class*="st-key-question_"], [class*="st-key-toy_"]')) {
    const words = [...question.querySelectorAll(".tl-reply span")].map((reply) => reply.textContent).join(" ");
    if (heard.has(question) && words && heard.get(question) !== words) voice.textContent = words;
    heard.set(question, words);
  }
}

function mend() {
  translate();
  label();
  announce();
}

function watch() {
  const voice = Object.assign(document.createElement("div"), { id: "triolearn-voice", ariaLive: "polite" });
  voice.style.cssText = "position: absolute; width: 1px; height: 1px; top: 0; overflow: hidden; clip-path: inset(50%)";
  document.body.append(voice);
  document.addEventListener("click", closeDrawer);
  let isDue = false;
  new MutationObserver(() => {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      mend();
    });
  }).observe(document.body, { childList: true, characterData: true, subtree: true, attributeFilter: ["kind"] });
}

export default function ({ data }) {
  page = data;
  document.documentElement.lang = data.language;
  const secure = location.protocol === "https:" ? "; Secure" : "";
  for (const [name, value] of Object.entries(data.cookies)) {
    document.cookie = `${name}=${value}; path=/; max-age=34560000; SameSite=Lax${secure}`;
  }
  if (!isWatching) watch();
  isWatching = true;
  mend();
}
