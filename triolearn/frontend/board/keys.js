import { groupOf, neighbour } from "./focus.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PAN_STEP = 70;
export const ZOOM_STEP = 1.35;

// What a key does at a table, as a function; or null if the key is not ours.
function commandFor(table, event, focused) {
  const { key } = event;
  const { camera } = table.stage;
  const arrow = ARROWS[key];
  if (arrow && event.shiftKey) return () => camera.pan(-arrow[0] * PAN_STEP, -arrow[1] * PAN_STEP);
  if (arrow && focused?.matches(".tl-scrolling, .tl-panel-body, .tl-unseen-tiles")) return null;
  if (arrow && table.screen.aside?.chart && !focused?.matches(".tl-tile"))
    return () => press(table.root.querySelector(`[data-action="${arrow[0] + arrow[1] < 0 ? "back" : "forward"}"]`));
  if (arrow && groupOf(focused)) return () => table.focus(neighbour(table.root, focused, arrow));
  if (arrow && !table.screen.panel) return () => table.focus(table.root.querySelector('.tl-hand-tile[tabindex="0"]'));
  if (key === "?") return () => table.ask("keys");
  if (key === "+" || key === "=") return () => camera.zoom(ZOOM_STEP);
  if (key === "-") return () => camera.zoom(1 / ZOOM_STEP);
  if (key === "0") return () => camera.fitAll();
  if (key === "Escape" && table.choices.tile && !table.choices.asked) return () => table.stepBack();
  const isPress = key === "Enter" || key === " ";
  const shortcut = key === "Escape" ? "x" : key.toLowerCase();
  const control = isPress
    ? focused?.closest("button, [role=button]")
    : /^[a-z1-9]$/.test(shortcut) && table.root.querySelector(`[aria-keyshortcuts="${shortcut}"]`);
  if (control) return () => event.repeat || press(control);
  return null;
}

function press(control) {
  control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

export function listenForKeys(table) {
  table.root.addEventListener("keydown", (event) => {
    table.root.classList.add("tl-keyed");
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Jupyter would take any key as a notebook command: "d" twice deletes the cell.
    event.stopPropagation();
    if (event.target.matches("input")) return;
    const command = commandFor(table, event, table.focused());
    if (!command) return;
    event.preventDefault();
    command();
  });
}
