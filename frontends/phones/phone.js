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

let state = null;
let controlsShown = "";
let stream = null;
let retry = 0;
let suspense = 0;
let deadline = null;
let sending = Promise.resolve();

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

const paragraphs = (lines) => lines.map((line) => element("p", line));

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
    leave(state || reply.status === 404 ? reply.body.error : "");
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
  write("who", "");
  write("error", reason);
  showOnly("join");
}

// Painting

function take(next) {
  if (state && next.ask < state.ask) return;
  const isNews = state && next.suspense.step !== state.suspense.step && next.suspense.seconds;
  if (!state || next.ask !== state.ask) write("error", "");
  state = next;
  keepEnding(state.is_over ? state : null);
  deadline = next.seconds_left === null ? null : Date.now() + 1000 * next.seconds_left;
  if (isNews && !document.hidden) {
    clearTimeout(suspense);
    paint(blankState());
    suspense = setTimeout(endSuspense, 1000 * next.suspense.seconds);
  } else if (!suspense) {
    paint(state);
  }
}

function endSuspense() {
  suspense = 0;
  paint(state);
}

function blankState() {
  const blank = { heading: words.watch, figure: "", tone: "", kind: "", receipt: "", chosen: null };
  const lists = { lines: [], moves: [], notes: [], board: [], review: { lines: [], rows: [] } };
  return Object.assign({}, state, blank, lists);
}

function paint(shown) {
  showOnly("play", "more");
  write("who", [shown.name, shown.team].filter(Boolean).join(" · "));
  const isNew = part("heading").textContent !== shown.heading;
  paintCard(shown);
  const hasNewControls = paintControls(shown);
  write("receipt", shown.receipt);
  fill("notes", paragraphs(shown.notes));
  paintReview(shown.review);
  paintBoard(shown.board);
  paintClock();
  if (isNew || hasNewControls) {
    part("card").focus({ preventScroll: true }); // a screen reader then reads it out
    scrollTo(0, 0);
  }
}

function paintCard(shown) {
  const isWaiting = !shown.tone && !shown.figure && !shown.moves.length;
  part("card").className = "card " + shown.tone;
  part("emblem").className = isWaiting ? "case" : "";
  write("emblem", isWaiting ? "?" : { yes: "✓", no: "✗" }[shown.tone] || "");
  write("heading", shown.heading);
  write("figure", shown.figure);
  part("figure").className = shown.figure.length > 14 ? "long" : "";
  fill("lines", paragraphs(shown.lines));
}

function paintControls(shown) {
  const controls = shown.moves.length ? shown.ask + shown.kind : "";
  const isNew = controls !== controlsShown;
  const isTyped = shown.kind === "typed";
  if (isNew) {
    controlsShown = controls;
    fill("moves", isTyped ? [] : shown.moves.map((move) => buttonFor(move, shown)));
    part("typed").hidden = !isTyped;
    if (isTyped) prepareTyping(shown);
  }
  part("moves").className = shown.kind + (shown.chosen === null ? "" : " answered");
  if (shown.kind !== "cases") {
    for (const button of part("moves").children) {
      button.setAttribute("aria-pressed", button.value === shown.chosen);
    }
  }
  return isNew;
}

function buttonFor(move, shown) {
  const button = element("button", "", move.tone);
  if (shown.kind === "choices") button.append(element("span", move.id, "letter"), " ");
  button.append(element("span", move.label));
  button.value = move.id;
  button.onclick = () => send({ id: move.id, ask: shown.ask });
  button.disabled = true;
  setTimeout(() => (button.disabled = false), QUIET_MS);
  return button;
}

function prepareTyping(shown) {
  part("answer").value = shown.chosen || "";
  part("answer").maxLength = shown.longest;
  write("send", shown.moves[0].label);
  part("typed").onsubmit = (event) => {
    event.preventDefault();
    part("answer").blur(); // the keyboard would hide the receipt
    send({ id: shown.moves[0].id, ask: shown.ask, text: part("answer").value });
  };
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
  part("board").style.gridTemplateRows = `repeat(${Math.ceil(board.length / 2)}, auto)`;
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
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  write("clock", deadline === null || !controlsShown ? "" : words.seconds.replace("{seconds}", seconds));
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
  const button = part("join").querySelector("button");
  const team = part("teams").querySelector(":checked");
  button.disabled = true;
  try {
    const reply = await request("join", { name: part("name").value, team: team ? team.value : "" });
    write("error", reply.status === 200 ? "" : reply.body.error);
    if (reply.status === 200) await connect();
    else part("error").scrollIntoView(false);
  } catch (error) {
    write("error", words.not_sent);
  }
  button.disabled = false;
}

function teamChoice(team) {
  const radio = Object.assign(element("input"), { type: "radio", name: "team", value: team, required: true });
  const label = element("label");
  label.append(radio, element("span", team));
  return label;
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
  part("teams").append(...facts.teams.map(teamChoice));
  part("join").onsubmit = join;
  const check = () => state && !document.hidden && connect();
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  setInterval(check, CHECK_MS);
  setInterval(paintClock, 250);
  connect();
}

begin();
