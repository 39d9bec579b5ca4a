// Paints the state that the server sends, and sends a move back. It knows no rule of the game.

import { Controls } from "./controls.js";
import { fill, paragraphs, part, words, write } from "./dom.js";
import { paintBoard, paintCorrections, paintReview } from "./panels.js";
import { Pictures } from "./pictures.js";
import { answerRows, withFormulas } from "./quiz-text.js";

/** @typedef {import("./types").State} State */

const CLOCK_MS = 250;
const HURRY_MS = 5000;
const LAST_MOMENT_MS = 1200; // from then on, what is typed is sent by itself

export class PlayScreen {
  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.controls = new Controls((move) => this.send(move));
    this.pictures = new Pictures(connection);
    /** @type {State | null} */
    this.state = null;
    this.receivedAt = 0;
    this.timer = 0;
    this.sending = Promise.resolve();
    setInterval(() => this.paintClock(), CLOCK_MS);
  }

  /** @param {State} state */
  show(state) {
    if (this.state && state.ask < this.state.ask) return;
    if (state.ask !== this.state?.ask || state.chosen !== this.state.chosen) write("error", "");
    this.state = state;
    this.receivedAt = Date.now();
    this.paintWhatIsDue();
  }

  hide() {
    clearTimeout(this.timer);
    this.state = null;
    this.controls.paint(null);
    for (const id of ["who", "clock", "share"]) write(id, "");
    for (const id of ["play", "more"]) part(id).hidden = true;
    document.body.className = "";
  }

  /** First the room's screen builds the suspense, then the phone tells the news, and then it asks. */
  paintWhatIsDue() {
    clearTimeout(this.timer);
    const state = this.state;
    if (!state) return;
    const age = (Date.now() - this.receivedAt) / 1000;
    const next = [state.news_in, state.starts_in].find((seconds) => age < seconds);
    if (next) this.timer = setTimeout(() => this.paintWhatIsDue(), 1000 * (next - age));
    if (age < state.news_in) this.paint(waiting(state));
    else if (next) this.paint({ ...waiting(state), ...state.news, board: state.board });
    else this.paint(state);
  }

  /** @param {State} shown */
  paint(shown) {
    for (const id of ["play", "more"]) part(id).hidden = false;
    document.body.classList.add("is-seated");
    write("who", [shown.name, shown.team].filter(Boolean).join(" · "));
    write("share", shown.share);
    const hasNewHeading = part("heading").textContent !== shown.heading;
    this.paintCard(shown);
    const hasNewControls = this.controls.paint(shown);
    write("receipt", shown.receipt);
    fill("notes", paragraphs(shown.notes));
    paintBoard(shown.question && shown.moves.length ? [] : shown.board);
    paintCorrections(shown.corrections, this.pictures);
    paintReview(shown.review);
    this.paintClock();
    if (hasNewHeading || hasNewControls) {
      part("card").focus({ preventScroll: true }); // a screen reader then reads it out
      scrollTo(0, 0);
    }
  }

  /** @param {State} shown */
  paintCard(shown) {
    const isWaiting = !shown.tone && !shown.figure && !shown.moves.length && !shown.question;
    part("card").className = `card ${shown.tone}`;
    part("card").classList.toggle("has-answers", shown.answers.length > 0);
    part("emblem").hidden = !isWaiting;
    write("progress", shown.progress);
    write("heading", shown.heading);
    write("figure", shown.figure);
    part("figure").classList.toggle("long", shown.figure.length > 14);
    fill("lines", paragraphs(shown.lines));
    fill("question", shown.question ? withFormulas(shown.question.parts) : []);
    fill("answers", answerRows(shown.answers));
    const image = /** @type {HTMLImageElement} */ (part("picture"));
    this.pictures.show(image, shown.question?.picture ?? null);
  }

  paintClock() {
    const state = this.state;
    if (!state) return;
    const left = this.controls.state ? millisecondsLeft(state, this.receivedAt) : null;
    const seconds = left === null ? "" : `${Math.max(0, Math.ceil(left / 1000))}`;
    write(
      "clock",
      state.is_paused ? words.paused : seconds && words.seconds.replace("{seconds}", seconds),
    );
    part("clock").classList.toggle("hurry", left !== null && left <= HURRY_MS);
    if (left !== null && left < LAST_MOMENT_MS) this.controls.sendUnsentDraft();
  }

  /**
   * Moves go one at a time, so that the last tap is the one that counts.
   * @param {{id: string, ask: number, text?: string}} move
   */
  send(move) {
    this.sending = this.sending.then(async () => {
      if (move.ask !== this.state?.ask) return; // as for the second tap on a case
      const reply = await this.connection.post("move", move);
      if (move.ask === this.state?.ask) {
        const hasArrived = reply?.ok ?? this.state.chosen === (move.text ?? move.id);
        write("error", hasArrived ? "" : (reply?.body.error ?? words.not_sent));
      }
      if (reply?.ok && this.state) this.show(reply.body);
      else this.connection.connect(); // the stream may have missed why
    });
  }
}

/**
 * @param {State} state
 * @param {number} receivedAt
 */
function millisecondsLeft(state, receivedAt) {
  if (state.seconds_left === null) return null;
  if (state.is_paused) return 1000 * state.seconds_left;
  return receivedAt + 1000 * (state.starts_in + state.seconds_left) - Date.now();
}

/**
 * The same state, with nothing on show that could give the news away.
 * @param {State} state
 * @returns {State}
 */
function waiting(state) {
  return {
    ...state,
    ...{ heading: words.watch, progress: "", figure: "", tone: "", receipt: "" },
    ...{ lines: [], answers: [], moves: [], notes: [], board: [] },
    ...{ question: null, corrections: null, review: { lines: [], rows: [] } },
  };
}
