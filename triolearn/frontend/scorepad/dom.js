const SHAPES = new Set(["svg", "g", "path", "polygon", "circle", "text"]);

// Text only ever enters as a text node, so a name cannot become markup.
export function make(tag, attributes, ...children) {
  const node = SHAPES.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value != null) node.setAttribute(name, value);
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

// `does` is a method of the pad and its argument, as in "digit:4". It also names the button when focus is restored.
export function button(does, attributes, ...children) {
  return make("button", { type: "button", "data-does": does, ...attributes }, ...children);
}

// Changes the page in place. Replacing a button would drop its focus, and swallow a tap that had begun on it.
export function patch(parent, wanted) {
  wanted.forEach((node, at) => {
    const old = parent.childNodes[at];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (node.nodeType === Node.TEXT_NODE) old.data === node.data || (old.data = node.data);
    else {
      for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      patch(old, [...node.childNodes]);
    }
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}
