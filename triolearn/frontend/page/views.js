import { CONTROLS } from "./controls.js";
import { SHOWING } from "./showing.js";
import { TOY_VIEWS } from "./toy.js";

// By a part's type. Each makes a view: `node`, `show(part)`, and perhaps `close()` and `focus()`.
export const VIEWS = {
  ...SHOWING,
  ...CONTROLS,
  ...TOY_VIEWS,
};
