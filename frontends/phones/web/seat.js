// What a browser remembers of one show. All its tabs share that, so that they are one person.

/**
 * @typedef {object} Remembered
 * @property {string} key The same key always gets the same seat.
 * @property {string} [token]
 * @property {import("./types").State | null} [ending] For when the host has quit.
 */

export class Seat {
  /** @param {string} code */
  constructor(code) {
    this.storageName = `dealhouse/${code}`;
    this.remember({});
  }

  /**
   * Where storage is blocked or empty, the tab's own history has a copy, which outlasts a reload.
   * @returns {Remembered}
   */
  recall() {
    try {
      return JSON.parse(localStorage.getItem(this.storageName) ?? "");
    } catch {
      return history.state ?? { key: randomKey() };
    }
  }

  /** @param {Partial<Remembered>} changes */
  remember(changes) {
    const all = { ...this.recall(), ...changes };
    history.replaceState(all, "");
    try {
      localStorage.setItem(this.storageName, JSON.stringify(all));
    } catch {
      // Storage is blocked.
    }
  }

  forget() {
    this.remember({ key: randomKey(), token: "", ending: null });
  }
}

function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
