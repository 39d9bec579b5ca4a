// Puts the page together: each phase of the connection has one thing on show.

import { Connection } from "./connection.js";
import { facts, part, words, write } from "./dom.js";
import { askForCode, codeIn, JoinForm } from "./join.js";
import { PlayScreen } from "./play.js";
import { Seat } from "./seat.js";

/** @param {string} code */
function enterShow(code) {
  history.replaceState(history.state, "", `/${code}`); // it may have been typed another way
  const seat = new Seat(code);
  const connection = new Connection(code, seat, (status) => {
    const ending = seat.recall().ending;
    part("offline").hidden = status.phase !== "offline" || Boolean(ending);
    part("waiting").hidden = status.phase !== "waiting";
    switch (status.phase) {
      case "waiting":
        write("waiting", status.error);
        break;
      case "seated":
        if (!seat.recall().token) learnToken(connection, seat);
        keepEnding(seat, status.state);
        form.hide();
        play.show(status.state);
        break;
      case "unseated":
        if (ending) seat.remember({ ending: null });
        play.hide();
        form.show(status.refusal);
        break;
      case "offline":
        if (ending && !play.state) play.show(ending);
        break;
      case "gone":
        form.hide();
        if (ending) play.show(ending);
        else play.hide();
        askForCode(status.error);
    }
  });
  const form = new JoinForm(connection, seat);
  const play = new PlayScreen(connection);
  connection.start();
}

/**
 * A phone that got in by its cookie needs the token too, to be told if it loses its seat.
 * @param {Connection} connection
 * @param {Seat} seat
 */
async function learnToken(connection, seat) {
  const reply = await connection.post("join", {});
  if (reply?.ok) seat.remember({ token: reply.body.token });
}

/**
 * A person's results and corrections stay on their phone after the host has quit.
 * @param {Seat} seat
 * @param {import("./types").State} state
 */
function keepEnding(seat, state) {
  if (state.is_over) seat.remember({ ending: { ...state, news_in: 0, starts_in: 0 } });
  else if (seat.recall().ending) seat.remember({ ending: null });
}

for (const one of document.querySelectorAll("[data-word]")) {
  one.textContent = words[/** @type {keyof typeof words} */ (one.getAttribute("data-word"))];
}
part("loading").remove();
// A code has no character that needs an escape, and a broken escape must not stop the page.
const path = location.pathname.replace(/%2F/gi, "/").replace(/%[\dA-F]{2}/gi, "");
if (facts.title) enterShow(codeIn(path));
else askForCode(facts.error);
