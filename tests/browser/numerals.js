// Shows each screen on a table. For each: the smallest numeral on the board and in the rack, in CSS pixels,
// and how many tiles are not wholly in view.
async (root, screens) => {
  await document.fonts.ready;
  const smallest = (within) =>
    Math.min(
      ...[...root.querySelectorAll(`${within} .tl-numeral`)].map(
        (text) => (text.getAttribute("font-size") * text.getBoundingClientRect().height) / text.getBBox().height,
      ),
    );
  const cut = (shapes, holder) => {
    const room = root.querySelector(holder).getBoundingClientRect();
    const isInside = ({ left, right, top, bottom }) =>
      Math.min(left - room.left, room.right - right, top - room.top, room.bottom - bottom) > -2;
    return [...root.querySelectorAll(shapes)].filter((shape) => !isInside(shape.getBoundingClientRect())).length;
  };
  const found = [];
  for (const screen of JSON.parse(screens)) {
    root.table.show(screen);
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const hidden = cut(".tl-tile .tl-ivory, .tl-shape", ".tl-edges") + cut(".tl-hand-tile", ".tl-rack");
    found.push({ board: smallest(".tl-tile"), rack: smallest(".tl-rack"), hidden });
  }
  return found;
};
