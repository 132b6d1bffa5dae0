import { scorepadView } from "../scorepad/scorepad.js";
import { testClockView } from "./clock.js";
import { CONTROLS } from "./controls.js";
import { drillView } from "./drill.js";
import { paneView } from "./pane.js";
import { questionView } from "./question.js";
import { SHOWING } from "./showing.js";
import { TOY_VIEWS } from "./toy.js";

// By a part's type. Each makes a view: `node`, `show(part)`, and perhaps `close()` and `focus()`.
export const VIEWS = {
  ...SHOWING,
  ...CONTROLS,
  question: questionView,
  clock: testClockView,
  drill: drillView,
  pane: paneView,
  ...TOY_VIEWS,
  scorepad: scorepadView,
};
