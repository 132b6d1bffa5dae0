const WATCHED = ["kind", "disabled", "inert"]; // A page is inert behind the notice of a lost connection.
let page; // The latest data.
let isWatching = false;
let typing; // A box whose text has not been sent yet.
let pressed; // The key of the button that the keyboard last pressed.

function all(selector) {
  return document.querySelectorAll(selector);
}

// Only a node's data is changed, because React fails if a node that it made is gone.
function reword(node, pattern, words) {
  if (pattern.test(node.data) && node.data !== words) node.data = words;
}

function textsIn(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) found.push(walker.currentNode);
  return found;
}

function translate() {
  // Streamlit's own advice is for programmers.
  for (const title of all('[role="dialog"] h2')) {
    if (title.textContent !== "Connection error") continue;
    title.setAttribute("data-lost", page.lost);
    // A page on the channel says so itself, and can still be typed in.
    if (document.querySelector(".is-page")) title.closest('[role="dialog"]').querySelector("button")?.click();
  }
  for (const [selector, source, words] of page.phrases) {
    const pattern = new RegExp(`^${source}$`);
    for (const element of all(selector)) for (const node of textsIn(element)) reword(node, pattern, words);
  }
}

function label() {
  for (const [selector, name, value] of page.labels) {
    for (const node of all(selector)) node.setAttribute(name, value);
  }
  for (const button of all(".st-key-tabs button")) {
    button.setAttribute("aria-current", button.getAttribute("kind") === "primary");
  }
}

// While the server is away, Streamlit disables every box. That takes the focus without sending what was typed, and
// then nothing ever would. A button that is made anew loses the focus too.
function giveBackFocus() {
  if (document.activeElement !== document.body) return;
  if (typing?.isConnected && !typing.disabled) typing.focus({ preventScroll: true });
  else if (pressed) document.querySelector(`.${CSS.escape(pressed)} button`)?.focus({ preventScroll: true });
}

function followFocus() {
  document.addEventListener("pointerdown", () => typing && giveBackFocus(), true); // A tap may come before a frame.
  document.addEventListener("input", ({ target }) => {
    typing = target.matches(':is([data-testid="stTextInput"], [data-testid="stTextArea"]) *') ? target : null;
  });
  document.addEventListener("focusout", ({ target }) => {
    if (target === typing && !target.disabled) typing = null;
  });
  document.addEventListener("click", ({ target, detail }) => {
    const holder = detail ? null : target.closest?.('[data-testid="stElementContainer"]:has(> .stButton)');
    pressed = [...(holder?.classList ?? [])].find((name) => name.startsWith("st-key-"));
  });
}

// Leaving a box sends it, and its reply would move the button from under the mouse before the click is complete.
function finishClicksFirst() {
  const isButton = (target) => typing && target.closest?.(".stButton button");
  document.addEventListener("mousedown", (event) => isButton(event.target) && event.preventDefault(), true);
  document.addEventListener("click", ({ target }) => isButton(target) && typing.blur(), true);
}

function mend() {
  giveBackFocus();
  translate();
  label();
}

function watch() {
  followFocus();
  finishClicksFirst();
  let isDue = false;
  new MutationObserver(() => {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      mend();
    });
  }).observe(document.body, { childList: true, characterData: true, subtree: true, attributeFilter: WATCHED });
}

export default function ({ data }) {
  page = data;
  if (!isWatching) watch();
  isWatching = true;
  mend();
}
