// The questions' pictures. They are fetched with the token, as cookies may be blocked.

import { deadline } from "./connection.js";
import { words } from "./dom.js";

const RETRY_MS = 1000;
const MOST_PATIENCE = 8;

export class Pictures {
  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    /** @type {Map<string, string>} */
    this.loaded = new Map();
  }

  /**
   * @param {HTMLImageElement} image
   * @param {string | null} route
   */
  show(image, route) {
    if (image.dataset.route === (route ?? "")) return;
    image.dataset.route = route ?? "";
    image.hidden = true; // or the last question's would stay while this one loads
    if (route) this.load(image, route);
  }

  /**
   * Each try is given twice the time of the last, as the network may only be slow.
   * @param {HTMLImageElement} image
   * @param {string} route
   */
  async load(image, route, patience = 1) {
    try {
      if (!this.loaded.has(route)) {
        const response = await this.connection.fetch(route, { signal: deadline(patience) });
        if (!response.ok) throw new Error(response.statusText);
        this.loaded.set(route, URL.createObjectURL(await response.blob()));
      }
    } catch {
      const isWanted = () => image.isConnected && image.dataset.route === route;
      const more = Math.min(2 * patience, MOST_PATIENCE);
      setTimeout(() => isWanted() && this.load(image, route, more), RETRY_MS);
      return;
    }
    if (image.dataset.route === route) {
      Object.assign(image, { src: this.loaded.get(route), alt: words.picture, hidden: false });
    }
  }
}
