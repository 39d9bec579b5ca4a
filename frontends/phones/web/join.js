// The forms that ask for the show's code, and for a name or the host's code for a seat.

import { element, facts, fill, input, part, words, write } from "./dom.js";

/**
 * People add spaces or a full stop to a code, or paste the whole address in its place.
 * @param {string} text
 */
export function codeIn(text) {
  const address = text.replace(/(\/.*?)[?#].*/, "$1");
  const pieces = address.split("/").map((piece) => piece.replace(/[^\p{L}\p{N}]/gu, ""));
  return (pieces.filter(Boolean).pop() ?? "").toUpperCase();
}

/** @param {string} why */
export function askForCode(why) {
  write("ended", why);
  write("error", "");
  part("code").hidden = false;
  part("code").onsubmit = (event) => {
    event.preventDefault();
    location.href = `/${encodeURIComponent(codeIn(input("code-box").value))}`;
  };
}

export class JoinForm {
  /**
   * @param {import("./connection.js").Connection} connection
   * @param {import("./seat.js").Seat} seat
   */
  constructor(connection, seat) {
    this.connection = connection;
    this.seat = seat;
    /** @type {import("./types").Unseated | null} */
    this.shown = null;
    write("title", facts.title);
    part("teams").append(...facts.teams.map((team) => radioButton("team", team)));
    part("join").onsubmit = (event) => this.submit(event);
    part("join").oninput = (event) => this.noteInput(event);
    part("claiming").addEventListener("toggle", (event) => this.noteInput(event));
    part("start-again").onclick = () => {
      seat.forget();
      connection.connect();
    };
  }

  /** @param {import("./types").Unseated} refusal */
  show(refusal) {
    const before = this.shown;
    if (JSON.stringify(refusal) === JSON.stringify(before)) return;
    if (before?.is_door_shut !== refusal.is_door_shut) write("error", "");
    const chosen = checked("roster");
    this.shown = refusal;
    const names = refusal.names.map((name) => radioButton("listed", name, name === chosen));
    fill("roster", [element("legend", "", words.roster), ...names]);
    this.paint();
  }

  hide() {
    this.shown = null;
    part("join").hidden = true;
  }

  paint() {
    if (!this.shown) return;
    const { reason, names, can_type_name: canType } = this.shown;
    const isClaiming = part("claiming").hasAttribute("open");
    const isNaming = !reason && !isClaiming && (canType || names.length > 0);
    part("join").hidden = false;
    write("barred", isNaming || isClaiming ? "" : whyNot(this.shown));
    write("name-label", names.length ? words.new_name : words.name);
    part("roster").hidden = !(isNaming && names.length);
    part("naming").hidden = !(isNaming && canType);
    const hasTeamAlready = this.shown.is_door_shut || (canType && checked("roster"));
    part("teams").hidden = !(isNaming && facts.teams.length && !hasTeamAlready);
    part("join-button").hidden = !(isNaming || isClaiming);
    part("join-button").classList.toggle("floating", Boolean(checked("roster")));
    part("joined-before").hidden = Boolean(reason) || isClaiming;
    part("start-again").hidden = !reason || isClaiming;
  }

  /**
   * A name is either chosen or typed.
   * @param {Event} event
   */
  noteInput(event) {
    if (event.target === part("name")) {
      for (const radio of part("roster").querySelectorAll("input")) radio.checked = false;
    }
    write("error", "");
    this.paint();
  }

  /** @param {Event} event */
  async submit(event) {
    event.preventDefault();
    const isClaiming = part("claiming").hasAttribute("open");
    const fields = isClaiming
      ? { claim: input("claim").value || "?" }
      : { name: checked("roster") || input("name").value, team: checked("teams") };
    input("join-button").disabled = true;
    const reply = await this.connection.post("join", { ...fields, key: this.seat.recall().key });
    input("join-button").disabled = false;
    if (reply?.ok) {
      this.seat.remember({ token: reply.body.token });
      /** @type {HTMLFormElement} */ (part("join")).reset();
      part("claiming").removeAttribute("open");
    } else {
      write("error", reply ? reply.body.error : words.not_sent);
      part("error").scrollIntoView(false);
    }
    this.connection.connect();
  }
}

/** @param {import("./types").Unseated} refusal */
function whyNot(refusal) {
  if (refusal.reason) return refusal.error;
  return refusal.is_door_shut ? words.door_shut : words.all_taken;
}

/** @param {string} id */
function checked(id) {
  return [...part(id).querySelectorAll("input")].find((radio) => radio.checked)?.value ?? "";
}

/**
 * @param {string} group
 * @param {string} value
 */
function radioButton(group, value, isChecked = false) {
  const radio = element("input");
  Object.assign(radio, { type: "radio", name: group, value, checked: isChecked });
  return element("label", "", radio, element("span", "", value));
}
