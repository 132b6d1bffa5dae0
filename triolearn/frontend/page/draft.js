const unsent = (() => {
  try {
    return sessionStorage;
  } catch {
    return null; // The browser blocks this site's storage.
  }
})();

// The text of a box. Until the server has taken it, no screen overwrites it, and its tab keeps it through a reload.
export class Draft {
  constructor(page, box) {
    Object.assign(this, { page, box, at: page.screen.address });
    box.addEventListener("input", () => this.keep());
    box.addEventListener("blur", () => document.hasFocus() && this.leave());
    page.drafts.add(this);
  }

  follow(key, value, { isSentOnLeaving = true, onLeaving } = {}) {
    const isNew = this.key === undefined;
    Object.assign(this, { key, value, isSentOnLeaving, onLeaving, name: `triolearn ${this.at} ${key}` });
    const kept = isNew ? (unsent?.getItem(this.name) ?? null) : null;
    if (kept !== null && kept !== value) {
      this.box.value = kept;
      this.isUnsent = true;
    }
    if (!this.isUnsent && this.box.value !== value) this.box.value = value;
  }

  keep() {
    this.isUnsent = true;
    unsent?.setItem(this.name, this.box.value);
  }

  leave() {
    if (this.isUnsent && this.isSentOnLeaving && this.sending !== this.box.value) this.send();
    if (this.isUnsent && this.onLeaving) this.onLeaving();
  }

  async send(extra = {}) {
    const text = this.box.value;
    if (this.sending === text) return; // The second half of a double click.
    this.sending = text;
    const isTaken = await this.page.send(this.key, text, { at: this.at, typed: true, ...extra });
    if (this.sending === text) this.sending = undefined;
    if (!isTaken || this.box.value !== text) return;
    this.isUnsent = false;
    unsent?.removeItem(this.name);
    if (this.isSentOnLeaving && text !== this.value) this.box.value = this.value;
  }
}
