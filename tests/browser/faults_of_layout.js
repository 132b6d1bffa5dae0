// What is cut off, lies on something else, or is too small to tap. Text in a box that scrolls is only checked across.
(root) => {
  const window = { left: 0, top: 0, right: innerWidth, bottom: Infinity };
  const name = (node) => `${(node.parentElement ?? node).className} "${node.textContent.slice(0, 30)}"`;
  const faults = [];
  const shown = (node, box, scrolls = {}) => {
    let { left, right, top, bottom } = box;
    for (let outer = node.parentElement; outer; outer = outer === root ? null : outer.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(outer);
      if (overflowX === "visible" && !outer.matches("button, .tl-dock, .tl-seat, .tl-panel, .tl-aside, .tl-middle"))
        continue;
      const frame = outer.getBoundingClientRect();
      scrolls = { x: scrolls.x || outer.matches(".tl-unseen-tiles"), y: scrolls.y || overflowY === "auto" };
      const isOut =
        (!scrolls.x && (left < frame.left - 1 || right > Math.min(frame.right, window.right) + 1)) ||
        (!scrolls.y && (top < frame.top - 3 || bottom > frame.bottom + 3));
      if (isOut) faults.push(`${name(node)} is cut off by ${outer.className}`);
      [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
    }
    return { node, left, right, top, bottom };
  };
  const boxes = [];
  const walker = document.createTreeWalker(root.querySelector(".tl-frame"), NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    if (!text.data.trim() || text.parentElement.closest("svg, .tl-absence")) continue;
    const range = new Range();
    range.selectNode(text);
    boxes.push(...[...range.getClientRects()].map((box) => shown(text, box)));
  }
  for (const control of root.querySelectorAll("button, input, a")) {
    const box = control.getBoundingClientRect();
    if (!box.width) continue;
    if (Math.min(box.width, box.height) < 24) faults.push(`${control.className} is too small`);
    boxes.push(shown(control, box));
  }
  for (const [index, a] of boxes.entries()) {
    for (const b of boxes.slice(0, index)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 4 && !a.node.contains(b.node) && !b.node.contains(a.node))
        faults.push(`${name(a.node)} lies on ${name(b.node)}`);
    }
  }
  const [stage, rack] = [".tl-stage", ".tl-rack"].map((selector) =>
    root.querySelector(selector).getBoundingClientRect(),
  );
  if (stage.height < 90 || stage.width < 150)
    faults.push(`the board is only ${Math.round(stage.width)} by ${Math.round(stage.height)}`);
  const hand = [...root.querySelectorAll(".tl-hand-tile")];
  if (hand.length <= 10 && hand.some((tile) => tile.getBoundingClientRect().bottom > rack.bottom + 3))
    faults.push("the rack scrolls");
  return [...new Set(faults)];
};
