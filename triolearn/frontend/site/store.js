// The records that all tabs share. Each turn is one IndexedDB transaction, and those on one store never overlap.
// So a tab reads what the others have stored, acts on it, and stores the outcome, with nothing in between.
export class Store {
  constructor(name) {
    this.name = name;
  }

  open() {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open(this.name, 1);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("records", { keyPath: "key" }).createIndex("turn", "turn");
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        Object.assign(this, { database: opening.result, seen: 0, isNew: true });
        this.database.onclose = this.database.onversionchange = () => this.close();
        resolve();
      };
    });
  }

  close() {
    this.database?.close();
    this.database = null;
  }

  // `act` takes the new rows, and gives a reply with its own. This resolves to that reply once they are stored.
  async turn(act) {
    if (!this.database) await this.open();
    return new Promise((resolve, reject) => {
      const transaction = this.database.transaction("records", "readwrite");
      const records = transaction.objectStore("records");
      let reply, fault;
      transaction.onabort = () => reject(fault ?? transaction.error);
      transaction.oncomplete = () => {
        if (reply.rows.length) this.seen += 1;
        resolve(reply);
      };
      records.index("turn").getAll(IDBKeyRange.lowerBound(this.seen, true)).onsuccess = ({ target: { result } }) => {
        try {
          reply = act({ rows: result, isWhole: this.isNew });
          Object.assign(this, { seen: result.at(-1)?.turn ?? this.seen, isNew: false });
          for (const row of reply.rows) records.put({ ...row, turn: this.seen + 1 });
          transaction.commit(); // Or it would first wait to hear of each row.
        } catch (error) {
          fault = error;
          transaction.abort();
        }
      };
    });
  }
}
