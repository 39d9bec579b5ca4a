// What a person answers with. There is one renderer for each kind of control.

import { element, fill, input, part, write } from "./dom.js";
import { quizText } from "./quiz-text.js";

/** @typedef {import("./types").State} State */

const QUIET_MS = 500; // a tap that was meant for the last screen must not answer this one

export class Controls {
  /** @param {(move: {id: string, ask: number, text?: string}) => void} send */
  constructor(send) {
    this.send = send;
    /** @type {State | null} The state that the controls on show were made for. */
    this.state = null;
    this.lastSent = "";
    part("typed").onsubmit = (event) => {
      event.preventDefault();
      part("answer").blur(); // the keyboard would hide the receipt
      this.sendDraft();
    };
  }

  /**
   * Returns whether the controls are new.
   * @param {State | null} state
   */
  paint(state) {
    const asking = state?.moves.length ? state : null;
    const isNew = asking?.ask !== this.state?.ask || asking?.kind !== this.state?.kind;
    this.state = asking;
    if (isNew) {
      part("typed").hidden = true;
      fill("moves", asking ? this.render(asking) : []);
    }
    if (!asking) return isNew;
    part("moves").className = asking.kind;
    part("moves").classList.toggle("answered", asking.chosen !== null);
    part("moves").classList.toggle("many", asking.moves.length > 12);
    const isPick = asking.kind === "cases" || asking.kind === "prizes";
    if (!isPick && (isNew || asking.kind !== "ticks")) {
      const chosen = (asking.chosen ?? "").split(",");
      for (const one of buttons())
        one.setAttribute("aria-pressed", `${chosen.includes(one.value)}`);
    }
    return isNew;
  }

  /** @param {State} state */
  render(state) {
    const choices = state.question?.choices ?? [];
    const answer = (/** @type {HTMLButtonElement} */ tapped) =>
      this.send({ id: tapped.value, ask: state.ask });
    switch (state.kind) {
      case "choices":
        return choices.map((choice) => choiceButton(choice, answer));
      case "ticks": // they are sent with the button below, so half an answer does not end the wait
        this.showSendButton(state);
        return choices.map((choice) => choiceButton(choice, toggle));
      case "typed":
        this.showSendButton(state);
        Object.assign(input("answer"), { value: state.chosen ?? "", maxLength: state.longest });
        return [];
      default:
        return state.moves.map((move) =>
          button(move.id, move.tone, answer, element("span", "", move.label)),
        );
    }
  }

  /** @param {State} state */
  showSendButton(state) {
    this.lastSent = state.chosen ?? "";
    part("typed").hidden = false;
    part("typing").hidden = state.kind !== "typed";
    input("answer").disabled = state.kind !== "typed";
    write("send", state.moves[0].label);
  }

  /** What is typed or ticked. */
  draft() {
    if (this.state?.kind === "typed") return input("answer").value.trim();
    const ticked = buttons().filter((one) => one.getAttribute("aria-pressed") === "true");
    return ticked.map((one) => one.value).join(",");
  }

  sendDraft() {
    this.lastSent = this.draft();
    if (this.state && this.lastSent) {
      this.send({ id: this.state.moves[0].id, ask: this.state.ask, text: this.lastSent });
    }
  }

  sendUnsentDraft() {
    if (!part("typed").hidden && this.draft() !== this.lastSent) this.sendDraft();
  }
}

function buttons() {
  return [...part("moves").querySelectorAll("button")];
}

/** @param {HTMLButtonElement} tapped */
function toggle(tapped) {
  tapped.setAttribute("aria-pressed", `${tapped.getAttribute("aria-pressed") !== "true"}`);
}

/**
 * @param {import("./types").Choice} choice
 * @param {(tapped: HTMLButtonElement) => void} onTap
 */
function choiceButton(choice, onTap) {
  const letter = element("span", "letter", choice.id);
  return button(choice.id, "", onTap, letter, " ", quizText("span", choice.parts));
}

/**
 * @param {string} value
 * @param {string} tone
 * @param {(tapped: HTMLButtonElement) => void} onTap
 * @param {(Node | string)[]} children
 */
function button(value, tone, onTap, ...children) {
  const made = Object.assign(element("button", tone, ...children), { value, disabled: true });
  made.onclick = () => onTap(made);
  setTimeout(() => {
    made.disabled = false;
  }, QUIET_MS);
  return made;
}
