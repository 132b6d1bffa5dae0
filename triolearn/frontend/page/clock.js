import { html, setAttribute, setText } from "../shared/dom.js";

const LAST_MINUTE = 60;

// A test's time. It counts from what the server last said, so a phone whose own clock is wrong loses nothing.
export function testClockView(page) {
  const node = html("span", { class: "pg-clock", role: "timer" });
  let timer;
  return {
    node,
    show({ seconds, still, label, warning }) {
      const ends = Date.now() + 1000 * seconds;
      const tick = () => {
        const left = still ? seconds : Math.max(0, Math.ceil((ends - Date.now()) / 1000));
        setText(node, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
        if (left <= LAST_MINUTE && this.left > LAST_MINUTE) page.say(warning);
        node.classList.toggle("pg-clock-low", left <= LAST_MINUTE);
        this.left = left;
      };
      setAttribute(node, "aria-label", label);
      clearInterval(timer);
      timer = setInterval(tick, 250);
      tick();
    },
    close: () => clearInterval(timer),
  };
}
