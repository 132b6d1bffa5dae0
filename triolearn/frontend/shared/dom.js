// Text only ever enters the page as a text node, so a player's name cannot become markup.

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value);
  }
  fill(node, children);
  return node;
}

export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

// The control that has the keyboard's focus is updated where it stands. If it were replaced, a screen reader would
// break off to read it again.
export function fill(node, ...children) {
  const fresh = children.flat(Infinity).filter(Boolean);
  const active = node.isConnected && node.getRootNode().activeElement;
  const key = active && active !== node && node.contains(active) && active.dataset.focus;
  const holds = (each) => each.dataset?.focus === key || [...(each.children ?? [])].some(holds);
  const [kept, twin] = key ? [[...node.children].find(holds), fresh.find(holds)] : [];
  if (!twin || twin.tagName !== kept.tagName) return node.replaceChildren(...fresh);
  for (const child of [...node.childNodes]) if (child !== kept) child.remove();
  kept.before(...fresh.slice(0, fresh.indexOf(twin)));
  kept.after(...fresh.slice(fresh.indexOf(twin) + 1));
  for (const { name } of [...kept.attributes]) if (!twin.hasAttribute(name)) kept.removeAttribute(name);
  for (const { name, value } of twin.attributes) setAttribute(kept, name, value);
  kept.onclick = twin.onclick;
  fill(kept, [...twin.childNodes]);
}

// Changes the page in place. Replacing a button would drop its focus, and swallow a tap that had begun on it.
export function patch(parent, wanted) {
  wanted.forEach((node, at) => {
    const old = parent.childNodes[at];
    if (old) morph(old, node);
    else parent.append(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

// Gives whichever of the two is then on the page.
export function morph(old, node) {
  if (old.nodeName !== node.nodeName) {
    old.replaceWith(node);
    return node;
  }
  if (node.nodeType === Node.TEXT_NODE) {
    if (old.data !== node.data) old.data = node.data;
  } else {
    for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of node.attributes) setAttribute(old, name, value);
    patch(old, [...node.childNodes]);
  }
  return old;
}

export function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

const filledFrom = new WeakMap();

// A button that is replaced between a press and its release loses the click, so leave it alone if it is the same.
export function fillOnChange(node, source, build) {
  const text = JSON.stringify(source ?? null);
  if (filledFrom.get(node) === text) return;
  filledFrom.set(node, text);
  fill(node, build());
}

export function setText(node, text) {
  if (node.textContent !== (text ?? "")) fill(node, keptWhole(text ?? ""));
}

const UNBREAKABLE = /(\b\d-\d-\d\b[.,:]?|(?<= )−?\d+(?: [+−] \d+)+ = −?\d+$)/;

// A tile's name, or the sum at the end of a sentence, moves to the next line in one piece.
export function keptWhole(text) {
  return text
    .split(UNBREAKABLE)
    .map((piece, index) => (index % 2 ? html("span", { class: "tl-whole" }, piece) : piece));
}

export function classes(base, flags) {
  return [base, ...Object.keys(flags).filter((name) => flags[name])].join(" ");
}
