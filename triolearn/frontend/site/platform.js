const SEND_AFTER = 1000; // Moodle holds the page still while it sends, so a run of moves is sent together.
const SEND_AGAIN = 15000;

// SCORM 1.2 puts it in a window above this one, or above the one that opened it.
function platformApi(from) {
  for (let at = from; at; at = at === at.parent ? null : at.parent) {
    try {
      if (at.API) return at.API;
    } catch {
      // That window is another site's.
    }
  }
  return null;
}

function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

// The learning platform that a SCORM package runs in. It alone keeps the work, so pupils can share a computer.
export class Platform {
  constructor(homework, onLost) {
    Object.assign(this, { onLost, unset: {}, began: Date.now() });
    this.api = platformApi(window) ?? platformApi(window.top.opener);
    this.isLost = !this.did("LMSInitialize", "");
    if (this.isLost) this.api = null; // What it holds could not be read, so it must not be written over.
    const [pupil, saved] = ["cmi.core.student_id", "cmi.suspend_data"].map((name) => this.api?.LMSGetValue(name));
    this.hello = { homework, pupil: String(pupil ?? ""), saved: String(saved ?? "") };
    document.addEventListener("visibilitychange", () => document.hidden && this.timer && this.commit());
    window.addEventListener("pagehide", () => this.finish());
  }

  did(method, ...given) {
    try {
      return String(this.api[method](...given)) === "true";
    } catch {
      return false;
    }
  }

  report(values) {
    Object.assign(this.unset, values);
    this.setValues();
    this.timer ||= setTimeout(() => this.commit(), SEND_AFTER);
  }

  setValues() {
    for (const [name, value] of Object.entries(this.unset)) {
      if (this.did("LMSSetValue", name, value)) delete this.unset[name];
    }
    return !Object.keys(this.unset).length;
  }

  commit() {
    clearTimeout(this.timer);
    const [wasLost, isSet] = [this.isLost, this.setValues()];
    this.isLost = !this.did("LMSCommit", "") || !isSet;
    this.timer = this.isLost ? setTimeout(() => this.commit(), SEND_AGAIN) : null;
    if (this.isLost || wasLost) this.onLost(this.isLost);
  }

  // Going to another page clears a warning.
  warnAgain() {
    if (this.isLost) this.onLost(true);
  }

  finish() {
    this.did("LMSSetValue", "cmi.core.session_time", timespan(Date.now() - this.began));
    this.did("LMSCommit", "");
    this.did("LMSFinish", "");
    this.api = null;
  }
}
