// Text only ever enters the page as a text node, so a player's name cannot become markup.

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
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

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

const filledFrom = new WeakMap();

// A button that is replaced between a press and its release loses the click, so leave it alone if it is the same.
export function fillOnChange(node, source, build) {
  const text = JSON.stringify(source ?? null);
  if (filledFrom.get(node) === text) return;
  filledFrom.set(node, text);
  fill(node, build());
}

// Leaves a live region alone when nothing changed, so that a screen reader does not repeat it.
export function setText(node, text) {
  if (node.textContent !== (text ?? "")) fill(node, keptWhole(text ?? ""));
}

const UNBREAKABLE = /(\b\d-\d-\d\b[.,:]?|(?<= )−?\d+(?: [+−] \d+)+ = −?\d+$)/;

// A tile's name, or the sum at the end of a sentence, moves to the next line in one piece.
export function keptWhole(text) {
  return text.split(UNBREAKABLE).map((piece, index) => (index % 2 ? html("span", { class: "tl-whole" }, piece) : piece));
}

export function classes(base, flags) {
  return [base, ...Object.keys(flags).filter((name) => flags[name])].join(" ");
}
