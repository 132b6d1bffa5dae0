const GROUPS = [".tl-hand-tile", ".tl-tile", ".tl-cell[tabindex]"];

// The rack, the tiles on the board and the empty places are one stop each for Tab. The arrows move within them.
export function groupOf(node) {
  return GROUPS.find((selector) => node?.matches(selector));
}

export function makeTabStop(root, node) {
  const group = groupOf(node);
  if (!group) return;
  for (const other of root.querySelectorAll(`${group}[tabindex="0"]`)) other.setAttribute("tabindex", "-1");
  node.setAttribute("tabindex", "0");
}

// Left and right go in reading order, and up and down to the nearest in the next row. All come round again.
export function neighbour(root, node, [dx, dy]) {
  const rows = rowsOf(root.querySelectorAll(groupOf(node)));
  const all = rows.flat();
  const here = all.find((each) => each.node === node);
  const after = (list, item, step) => list.at((list.indexOf(item) + step) % list.length);
  if (dx || rows.length === 1) return after(all, here, dx + dy).node;
  const row = after(
    rows,
    rows.find((each) => each.includes(here)),
    dy,
  );
  return row.reduce((best, each) => (Math.abs(each.x - here.x) < Math.abs(best.x - here.x) ? each : best)).node;
}

function rowsOf(nodes) {
  const placed = [...nodes].map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return { node, x: x + width / 2, y: y + height / 2, height };
  });
  const rows = [];
  for (const each of placed.sort((a, b) => a.y - b.y)) {
    if (each.y - rows.at(-1)?.[0].y < each.height / 3) rows.at(-1).push(each);
    else rows.push([each]);
  }
  return rows.map((row) => row.sort((a, b) => a.x - b.x));
}
