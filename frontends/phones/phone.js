// It paints the state that the server sends, and sends a move back. It knows no rule of the game.
"use strict";

const part = (id) => document.getElementById(id);
const facts = JSON.parse(part("facts").textContent);
const words = facts.words;
const base = "/" + location.pathname.split("/")[1].toUpperCase() + "/";

const LAST_STATE = "dealhouse" + base; // where the end of the show is kept, for when the host has quit

const QUIET_MS = 500; // a tap that was meant for the last screen must not answer this one
const RETRY_MS = 1000;
const CHECK_MS = 10000; // a connection can die without a word, as when a phone sleeps
const TIMEOUT_MS = 5000;
const HURRY_MS = 5000;
const LAST_MOMENT_MS = 1200; // from then on, what is typed is sent by itself

let state = null;
let controlsShown = "";
let stream = null;
let retry = 0;
let suspense = 0;
let deadline = null;
let sending = Promise.resolve();
let lastSent = "";

function element(tag, text, className) {
  const made = document.createElement(tag);
  made.textContent = text || "";
  made.className = className || "";
  return made;
}

function fill(id, children) {
  part(id).textContent = "";
  part(id).append(...children);
}

function write(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

function paragraphs(lines) {
  return lines.map((line) => Object.assign(element("p", line), { dir: "auto" }));
}

// Words, with each formula as a picture whose text a screen reader reads.
function withFormulas(parts) {
  return parts.map((one) => {
    if (typeof one === "string") return one;
    const image = Object.assign(element("img", "", "formula"), { src: one.src, alt: one.alt });
    image.style.width = `${one.width}em`;
    image.style.verticalAlign = `${-one.depth}em`;
    return image;
  });
}

function quizText(tag, parts) {
  const made = Object.assign(element(tag), { dir: "auto" });
  made.append(...withFormulas(parts));
  return made;
}

function answerRows(rows) {
  return rows.map((row) => {
    const item = element("div", "", row.role);
    item.append(element("dt", row.label), quizText("dd", row.parts));
    return item;
  });
}

function showOnly(...ids) {
  for (const id of ["code", "join", "play", "more"]) part(id).hidden = !ids.includes(id);
}

async function request(route, body) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), TIMEOUT_MS);
  const options = { signal: giveUp.signal };
  if (body) {
    options.method = "POST";
    options.headers = { "Content-Type": "application/json" };
    options.body = JSON.stringify(body);
  }
  const response = await fetch(base + route, options);
  return { status: response.status, body: await response.json() };
}

// Staying connected

function disconnect() {
  clearTimeout(retry);
  if (stream) stream.close();
  stream = null;
}

function tryAgainSoon() {
  disconnect();
  retry = setTimeout(connect, RETRY_MS);
}

async function connect() {
  let reply = { status: 0 };
  try {
    reply = await request("state");
  } catch (error) {
    // The notice below says so.
  }
  const ending = reply.status === 0 || reply.status === 404 ? keptEnding() : null;
  part("offline").hidden = reply.status !== 0 || Boolean(ending);
  if (ending) {
    disconnect();
    take(ending);
  } else if (reply.status === 401 || reply.status === 404) {
    leave(state || reply.status === 404 ? reply.body.error : part("error").textContent);
    paintRoster(reply.body.names);
  } else if (reply.status !== 200) {
    tryAgainSoon();
  } else {
    if (state && reply.body.ask > state.ask) disconnect(); // the stream has missed something
    take(reply.body);
    listen();
  }
}

function listen() {
  if (stream) return;
  stream = new EventSource(base + "events");
  stream.onmessage = (message) => take(JSON.parse(message.data));
  stream.onerror = tryAgainSoon;
}

function keptEnding() {
  if (state) return state.is_over ? state : null;
  try {
    return JSON.parse(localStorage.getItem(LAST_STATE));
  } catch (error) {
    return null; // storage is switched off
  }
}

function keepEnding(ending) {
  try {
    if (ending) localStorage.setItem(LAST_STATE, JSON.stringify(ending));
    else localStorage.removeItem(LAST_STATE);
  } catch (error) {
    // The page then shows the ending only for as long as it stays open.
  }
}

function leave(reason) {
  keepEnding(null);
  disconnect();
  clearTimeout(suspense);
  state = null;
  suspense = 0;
  controlsShown = "";
  for (const id of ["who", "clock", "share"]) write(id, "");
  write("error", reason);
  showOnly("join");
}

// Painting

function take(next) {
  if (state && next.ask < state.ask) return;
  if (!state || next.ask !== state.ask) write("error", "");
  state = next;
  keepEnding(state.is_over ? { ...state, news_in: 0, starts_in: 0 } : null);
  deadline = next.seconds_left === null ? null : Date.now() + 1000 * (next.starts_in + next.seconds_left);
  clearTimeout(suspense);
  // First the room's screen builds the suspense, then the phone tells the news, and then it asks.
  const showNews = () => {
    paint(newsState());
    suspense = setTimeout(() => paint(state), 1000 * (next.starts_in - next.news_in));
  };
  if (next.news_in) {
    paint(blankState());
    suspense = setTimeout(next.starts_in > next.news_in ? showNews : () => paint(state), 1000 * next.news_in);
  } else if (next.starts_in) {
    showNews();
  } else {
    paint(state);
  }
}

function blankState() {
  const blank = { heading: words.watch, progress: "", figure: "", tone: "", kind: "", receipt: "", chosen: null, question: null };
  const lists = { lines: [], answers: [], moves: [], notes: [], board: [] };
  return { ...state, ...blank, ...lists, review: { lines: [], rows: [] }, corrections: null };
}

function newsState() {
  return { ...blankState(), ...state.news, board: state.board };
}

function paint(shown) {
  showOnly("play", "more");
  write("who", [shown.name, shown.team].filter(Boolean).join(" · "));
  const isNew = part("heading").textContent !== shown.heading;
  paintCard(shown);
  const hasNewControls = paintControls(shown);
  write("receipt", shown.receipt);
  fill("notes", paragraphs(shown.notes));
  write("share", shown.share);
  paintCorrections(shown.corrections);
  paintReview(shown.review);
  paintBoard(shown.question && shown.moves.length ? [] : shown.board);
  paintClock();
  if (isNew || hasNewControls) {
    part("card").focus({ preventScroll: true }); // a screen reader then reads it out
    scrollTo(0, 0);
  }
}

function paintCard(shown) {
  const isWaiting = !shown.tone && !shown.figure && !shown.moves.length && !shown.question;
  part("card").className = "card " + shown.tone;
  part("emblem").className = isWaiting ? "case" : "";
  write("emblem", isWaiting ? "?" : "");
  write("progress", shown.progress);
  write("heading", shown.heading);
  write("figure", shown.figure);
  part("figure").className = shown.figure.length > 14 ? "long" : "";
  fill("lines", paragraphs(shown.lines));
  fill("question", shown.question ? withFormulas(shown.question.parts) : []);
  fill("answers", answerRows(shown.answers));
  const picture = shown.question && shown.question.picture;
  part("picture").hidden = !picture;
  if (picture && !part("picture").src.endsWith(picture)) {
    part("picture").removeAttribute("src"); // or the last question's would stay while this one loads
    Object.assign(part("picture"), { src: base + picture, alt: words.picture });
  }
}

// One renderer for each kind of control. It returns the buttons.
const CONTROLS = {
  choices: (shown) => shown.question.choices.map((one) => choiceButton(one, () => answer(shown, one.id))),
  ticks: prepareTicks,
  typed: prepareTyping,
  decision: moveButtons,
  cases: moveButtons,
  prizes: moveButtons,
};

function paintControls(shown) {
  const controls = shown.moves.length ? shown.ask + shown.kind : "";
  const isNew = controls !== controlsShown;
  if (isNew) {
    controlsShown = controls;
    part("typed").hidden = true;
    fill("moves", controls ? CONTROLS[shown.kind](shown) : []);
  }
  part("moves").className = shown.kind + (shown.chosen === null ? "" : " answered");
  if (!["cases", "prizes"].includes(shown.kind) && (isNew || shown.kind !== "ticks")) {
    const chosen = (shown.chosen || "").split(",");
    for (const button of part("moves").children) {
      button.setAttribute("aria-pressed", chosen.includes(button.value));
    }
  }
  return isNew;
}

function button(value, tone, onTap) {
  const made = Object.assign(element("button", "", tone), { value, onclick: onTap, disabled: true });
  setTimeout(() => (made.disabled = false), QUIET_MS);
  return made;
}

function moveButtons(shown) {
  return shown.moves.map((move) => {
    const made = button(move.id, move.tone, () => answer(shown, move.id));
    made.append(element("span", move.label));
    return made;
  });
}

function choiceButton(choice, onTap) {
  const made = button(choice.id, "", onTap);
  made.append(element("span", choice.id, "letter"), " ", quizText("span", choice.parts));
  return made;
}

function answer(shown, id, text) {
  send({ id, ask: shown.ask, text });
}

// Ticks are sent with the button below them, so that half an answer does not end the wait.
function tick(letter) {
  const tapped = [...part("moves").children].find((one) => one.value === letter);
  tapped.setAttribute("aria-pressed", tapped.getAttribute("aria-pressed") !== "true");
}

function draft() {
  if (state.kind === "typed") return part("answer").value.trim();
  const ticked = part("moves").querySelectorAll("[aria-pressed=true]");
  return [...ticked].map((one) => one.value).join(",");
}

function sendDraft() {
  lastSent = draft();
  if (lastSent) answer(state, state.moves[0].id, lastSent);
}

function prepareSending(shown) {
  lastSent = shown.chosen || "";
  part("typed").hidden = false;
  part("typing").hidden = part("answer").disabled = shown.kind !== "typed";
  write("send", shown.moves[0].label);
}

function prepareTyping(shown) {
  prepareSending(shown);
  part("answer").value = shown.chosen || "";
  part("answer").maxLength = shown.longest;
  return [];
}

function prepareTicks(shown) {
  prepareSending(shown);
  return shown.question.choices.map((one) => choiceButton(one, () => tick(one.id)));
}

function paintCorrections(corrections) {
  part("corrections").hidden = !corrections;
  if (!corrections) return;
  write("corrections-line", corrections.line);
  fill("missed", corrections.questions.map(({ question, answers }) => {
    const item = element("li");
    const rows = element("dl", "", "answers");
    rows.append(...answerRows(answers));
    item.append(quizText("p", question.parts));
    if (question.picture) item.append(Object.assign(element("img"), { src: base + question.picture, alt: words.picture }));
    item.append(rows);
    return item;
  }));
  part("save").hidden = !corrections.questions.length;
  part("save").href = "data:text/plain;charset=utf-8," + encodeURIComponent("\ufeff" + corrections.text);
}

function paintReview(review) {
  part("review").hidden = !review.lines.length;
  fill("review-lines", paragraphs(review.lines));
  fill("grades", review.rows.map((row) => {
    const item = element("li", "", row.role);
    item.append(element("b", row.badge), element("span", row.text), element("p", row.detail));
    return item;
  }));
}

function paintBoard(board) {
  part("prizes").hidden = !board.length;
  part("board").style.gridTemplateRows = `repeat(${Math.ceil(board.length / (board.length > 12 ? 4 : 3))}, auto)`;
  part("board").className = board.length > 12 ? "large" : "";
  fill("board", board.map((prize) => {
    const item = element("li", prize.name, prize.is_high ? "high" : "");
    if (prize.is_gone) {
      item.classList.add("gone");
      item.append(element("span", ` (${words.gone})`, "unseen"));
    }
    return item;
  }));
}

function paintClock() {
  if (!state) return;
  const left = state.is_paused ? 1000 * state.seconds_left : deadline - Date.now();
  const isTimed = deadline !== null && controlsShown !== "";
  const clock = isTimed ? words.seconds.replace("{seconds}", Math.max(0, Math.ceil(left / 1000))) : "";
  write("clock", state.is_paused ? words.paused : clock);
  part("clock").className = isTimed && left <= HURRY_MS ? "hurry" : "";
  if (isTimed && left < LAST_MOMENT_MS && !part("typed").hidden && draft() !== lastSent) sendDraft();
}

// Sending

function send(move) {
  sending = sending.then(async () => { // one at a time, so that the last tap is the one that counts
    if (!state || move.ask !== state.ask) return; // as for the second tap on a case
    try {
      const reply = await request("move", move);
      write("error", reply.status === 200 ? "" : reply.body.error);
      if (reply.status === 200) take(reply.body);
      if (reply.status === 401 || reply.status === 409) connect();
    } catch (error) {
      write("error", words.not_sent);
    }
  });
}

async function join(event) {
  event.preventDefault();
  const submit = part("join").querySelector("button");
  const team = part("teams").querySelector(":checked");
  submit.disabled = true;
  try {
    const listed = part("roster").querySelector(":checked");
    const reply = await request("join", { name: (listed || part("name")).value, team: team ? team.value : "" });
    write("error", reply.status === 200 ? "" : reply.body.error);
    await connect(); // after a refusal, this brings the names that are still free
    if (reply.status !== 200) part("error").scrollIntoView(false);
  } catch (error) {
    write("error", words.not_sent);
  }
  submit.disabled = false;
}

function radioButton(group, value) {
  const radio = Object.assign(element("input"), { type: "radio", name: group, value, required: true });
  const label = element("label");
  label.append(radio, element("span", value));
  return label;
}

function paintRoster(names) {
  part("roster").hidden = !names;
  part("naming").hidden = part("name").disabled = Boolean(names);
  if (!names) return;
  const legend = element("legend", names.length ? words.roster : words.all_taken);
  fill("roster", [legend, ...names.map((name) => radioButton("listed", name))]);
}

function begin() {
  for (const one of document.querySelectorAll("[data-word]")) one.textContent = words[one.dataset.word];
  write("offline", words.offline);
  write("error", facts.error);
  if (!facts.title) {
    showOnly("code");
    part("code").onsubmit = (event) => {
      event.preventDefault();
      location.href = "/" + encodeURIComponent(part("code-box").value.replace(/[\s./]/g, "").toUpperCase());
    };
    return;
  }
  write("title", facts.title);
  part("name").maxLength = facts.longest_name;
  part("teams").hidden = !facts.teams.length;
  part("teams").append(...facts.teams.map((team) => radioButton("team", team)));
  part("join").onsubmit = join;
  part("typed").onsubmit = (event) => {
    event.preventDefault();
    part("answer").blur(); // the keyboard would hide the receipt
    sendDraft();
  };
  const check = () => state && !document.hidden && connect();
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  setInterval(check, CHECK_MS);
  setInterval(paintClock, 250);
  connect();
}

begin();
