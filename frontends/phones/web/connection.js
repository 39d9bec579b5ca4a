// The page's connection, as one state machine. There is at most one attempt and one timer.
//
//   connecting -> seated     the stream is open, and each state comes through it
//              -> unseated   the show is there, but this phone has no seat in it
//              -> offline    nothing answers
//              -> waiting    the server has asked this phone to wait, and says why
//              -> gone       another show has taken this one's place
//
// When a phase's time is up, or the phone wakes, it connects again.

/**
 * @typedef {{phase: "connecting" | "offline"}
 *   | {phase: "seated", state: import("./types").State}
 *   | {phase: "unseated", refusal: import("./types").Unseated}
 *   | {phase: "waiting" | "gone", error: string}} Status
 */

const SILENCE_MS = 7000; // the server sends something every three seconds
const NEXT_ATTEMPT_MS = { connecting: 250, offline: 1000, unseated: 2000, waiting: 2000 };
const REQUEST_MS = 4000;
const TRIES = 3;
const TICK_MS = 250;
const SLEEP_MS = 2000;

/** Ends a request that has had the usual time, or a multiple of it. */
export function deadline(multiple = 1) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), multiple * REQUEST_MS);
  return giveUp.signal;
}

export class Connection {
  /**
   * @param {string} code
   * @param {import("./seat.js").Seat} seat
   * @param {(status: Status) => void} onStatus
   */
  constructor(code, seat, onStatus) {
    this.base = `/${code}/`;
    this.seat = seat;
    this.onStatus = onStatus;
    this.attempt = new AbortController();
    this.timer = 0;
    this.isGone = false;
  }

  /** A connection can die without a word while a phone sleeps, so every waking starts a new one. */
  start() {
    const wake = () => {
      if (!document.hidden) this.connect();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("pagehide", () => this.stop());
    let lastTick = Date.now();
    setInterval(() => {
      if (Date.now() - lastTick > SLEEP_MS) wake();
      lastTick = Date.now();
    }, TICK_MS);
    this.connect();
  }

  async connect() {
    if (this.isGone) return;
    this.stop();
    const attempt = new AbortController();
    this.attempt = attempt;
    this.giveUpIfSilent();
    /** @type {Status} */
    const status = await this.listen(attempt.signal).catch(() => ({ phase: "offline" }));
    if (!attempt.signal.aborted) this.enter(status);
  }

  stop() {
    this.attempt.abort();
    clearTimeout(this.timer);
  }

  /** @param {Status} status */
  enter(status) {
    if (status.phase === "seated") {
      this.giveUpIfSilent();
    } else {
      this.stop();
      if (status.phase === "gone") this.isGone = true;
      else this.after(NEXT_ATTEMPT_MS[status.phase], () => document.hidden || this.connect());
    }
    this.onStatus(status);
  }

  giveUpIfSilent() {
    this.after(SILENCE_MS, () => this.enter({ phase: "offline" }));
  }

  /**
   * @param {number} milliseconds
   * @param {() => unknown} act
   */
  after(milliseconds, act) {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, milliseconds);
  }

  /**
   * Reads the stream for as long as it lasts. `EventSource` could not send the token.
   * @param {AbortSignal} signal
   * @returns {Promise<Status>}
   */
  async listen(signal) {
    const response = await this.fetch("events", { signal });
    if (response.status === 401) return { phase: "unseated", refusal: await response.json() };
    if (response.status === 404) return { phase: "gone", error: (await response.json()).error };
    if (response.status === 429) return { phase: "waiting", error: (await response.json()).error };
    if (!response.ok || !response.body) return { phase: "offline" };
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let unfinished = "";
    for (;;) {
      // A stream that breaks is opened again quietly. Safari breaks it whenever a page is left.
      const piece = await reader.read().catch(() => null);
      if (!piece || piece.done || signal.aborted) return { phase: "connecting" };
      this.giveUpIfSilent();
      const lines = (unfinished + decoder.decode(piece.value, { stream: true })).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines.filter((one) => one.startsWith("data: "))) {
        this.enter({ phase: "seated", state: JSON.parse(line.slice("data: ".length)) });
      }
    }
  }

  /**
   * Joining and answering do no harm if they arrive twice, so one that is lost is sent again.
   * @param {"join" | "move"} route
   * @param {object} fields
   * @returns {Promise<{ok: boolean, body: any} | null>} null if nothing came back
   */
  async post(route, fields) {
    for (let tries = 0; tries < TRIES; tries++) {
      try {
        const options = { method: "POST", body: JSON.stringify(fields), signal: deadline() };
        const response = await this.fetch(route, options);
        return { ok: response.ok, body: await response.json() };
      } catch {
        await new Promise((done) => setTimeout(done, NEXT_ATTEMPT_MS.connecting));
      }
    }
    return null;
  }

  /**
   * Before it has a token it sends its key, by which the server knows a tab from a typed code.
   * @param {string} route
   * @param {RequestInit} options
   */
  fetch(route, options = {}) {
    const { token, key } = this.seat.recall();
    const headers = { Authorization: `Bearer ${token || key}` };
    return fetch(this.base + route, { ...options, headers });
  }
}
