// Sends taps and follows the table. It knows nothing of the game: every page comes from the server.
"use strict";

const PATIENCE = 15000; // longer than the server keeps a phone waiting
const DOUBLE_TAP = 600; // milliseconds
const SAME_SPOT = 30; // pixels; and between two cards, which lie side by side:
const SAME_SPOT_IN_THE_PACK = 12;
const STILL_TAPPING = 1800; // between two cards of one who has not looked up
const main = document.querySelector("main");
const link = document.getElementById("link");
const queueLine = document.getElementById("queue");
const standIn = document.getElementById("stand-in");
const form = () => main.querySelector("form");
const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
const queue = []; // the first is on its way; any others are cards
// Cards that were tapped and not entered, and the run that they were for. They outlast a reload.
const missed = withStorage((storage) => JSON.parse(storage.getItem(location.pathname))) ?? { run: "", cards: [] };
let shield = { until: -Infinity, pack: [] }; // against taps that were aimed at the screen before
let sending = null;
let watching = new AbortController();
let lastTap = { at: -Infinity };
const lastPress = { isShielded: false };

function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // the browser has it turned off
  }
}

async function fetched(query, options, control = new AbortController()) {
  const timer = setTimeout(() => control.abort(), PATIENCE);
  try {
    // No referrer is sent. Under the page's own policy some browsers would send no true Origin either.
    // With its cache, a browser makes the second of two tabs wait for the first one's answer.
    const fixed = { referrer: "", referrerPolicy: "same-origin", cache: "no-store", signal: control.signal };
    const response = await fetch(location.pathname + query, { ...options, ...fixed });
    if (response.status >= 500 || response.status === 408) throw new Error("busy");
    return { status: response.status, text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}

function show(text) {
  const fresh = new DOMParser().parseFromString(text, "text/html").querySelector("main");
  main.dataset.state = fresh.dataset.state;
  if (form()) {
    const [question, pack] = [questionText(), placesOfTheCards()];
    main.replaceChildren(...fresh.childNodes);
    keepThePlace();
    if (queue[0]?.run && !form().matches(".with-pack")) raiseTheShield(STILL_TAPPING, pack);
    else if (!sending && question !== questionText()) raiseTheShield(DOUBLE_TAP, []); // by another screen
    else if (sending) raiseTheShield(0, []);
    listTheMissed();
  } else {
    for (const part of fresh.querySelectorAll("[data-live]")) renew(document.getElementById(part.id), part);
  }
  tidy();
}

const questionText = () => document.getElementById("question").textContent;

function placesOfTheCards() {
  const run = form().dataset.run;
  return [...main.querySelectorAll(".pack button")].map((card) => ({ box: card.getBoundingClientRect(), card, run }));
}

function raiseTheShield(milliseconds, pack) {
  const raised = (shield = { until: performance.now() + milliseconds, pack });
  main.classList.toggle("shielded", pack.length > 0);
  setTimeout(() => raised === shield && main.classList.remove("shielded"), milliseconds);
}

// A question that breaks into a run of cards takes no tap until the tapping has stopped.
addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
  const { until, pack } = shield;
  lastPress.isShielded = performance.now() < until;
  if (!lastPress.isShielded || !pack.length) return;
  raiseTheShield(STILL_TAPPING, pack);
  const aim = pack.find(({ box }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom);
  if (aim) miss(aim.run, [...missed.cards, aim.card.textContent]);
});

function miss(run, cards) {
  Object.assign(missed, { run, cards: [...new Set(cards)] });
  withStorage((storage) => storage.setItem(location.pathname, JSON.stringify(missed)));
  document.getElementById("missed")?.remove();
  if (!cards.length) return;
  const note = warn(`Not entered: ${missed.cards.join(", ")}. Tap them again when a card is asked for. `);
  note.id = "missed";
  note.append(Object.assign(document.createElement("button"), { type: "button", textContent: "Clear" }));
}

function listTheMissed() {
  const run = form().dataset.run || main.querySelector("header")?.dataset.run;
  miss(missed.run, run && run !== missed.run ? [] : missed.cards);
}

// Part by part, so that what the reader has opened or scrolled stays put.
function renew(old, part) {
  const was = old.querySelector(".scroll") ?? {};
  const [left, top, height] = [was.scrollLeft, was.scrollTop, was.scrollHeight];
  old.replaceChildren(...part.childNodes);
  const now = old.querySelector(".scroll");
  if (!now) return;
  now.scrollLeft = left;
  if (top) now.scrollTop = top + (now.querySelector(".newest-first") ? now.scrollHeight - height : 0);
}

function tidy() {
  for (const link of main.querySelectorAll("[data-under]")) link.href = `${location.pathname}/${link.dataset.under}`;
  const above = main.querySelector(".with-pack .above");
  if (above) above.scrollTop = above.scrollHeight;
  main.dispatchEvent(new Event("shown"));
}

// For a reload, and so that the browser's own Back goes back a question.
function keepThePlace() {
  const place = { state: main.dataset.state, taps: form().dataset.taps };
  if (history.state?.taps) history.replaceState(place, "");
  else if (place.taps !== "[]") history.pushState(place, "");
}

function warn(text) {
  const note = Object.assign(document.createElement("p"), { className: "note", role: "alert", textContent: text });
  document.getElementById("question").before(note);
  tidy();
  return note;
}

async function send(what) {
  // The same body every time, so the server counts it once however often it arrives.
  const once = crypto.getRandomValues(new Uint32Array(2)).join("");
  const body = new URLSearchParams({ state: main.dataset.state, taps: form().dataset.taps, once, ...what });
  for (;;) {
    try {
      const { status, text } = await fetched("", { method: "POST", body });
      link.textContent = status === 200 ? "" : text;
      if (status === 200) show(text);
      return status === 200;
    } catch {
      link.textContent = "No connection. That tap may not be saved yet, and will be sent again.";
      await pause(1000);
    }
  }
}

async function sendAll() {
  main.setAttribute("aria-busy", "true");
  while (queue.length) {
    const isAnswered = await send(queue[0].what);
    const { run, label } = queue.shift();
    // A card that waits is for the next player only if all went as expected with the one before.
    const isAsExpected = isAnswered && !("problem" in form().dataset) && queue[0]?.run === form().dataset.run;
    const others = missed.cards.filter((card) => card !== label);
    if (run) miss(run, [...(isAsExpected ? [] : queue.splice(0).map((tap) => tap.label)), ...others]);
    showTheQueue();
  }
  sending = null;
  main.removeAttribute("aria-busy");
  (main.querySelector("[data-wanted]") ?? document.getElementById("question")).focus({ preventScroll: true });
  if (!form().matches(".with-pack")) (main.querySelector(".note, .said p") ?? main).scrollIntoView({ block: "nearest" });
}

function showTheQueue() {
  queueLine.textContent = queue.length > 1 ? `On their way: ${queue.map((tap) => tap.label).join(" ")}` : "";
}

function submit(what, card) {
  const run = card && form().dataset.run;
  if (sending && !(run && queue[0].run === run)) {
    queueLine.textContent = "The last tap is still on its way, so that one was not taken.";
    if (run) miss(run, [...missed.cards, card.textContent]);
    return;
  }
  queue.push({ what, run, label: card?.textContent });
  showTheQueue();
  sending ??= sendAll();
}

// By then another button may lie under the finger, so it goes by the place. iOS gives no count of taps.
function isSecondTap(event, button, isCard) {
  const tap = { x: event.clientX, y: event.clientY, at: event.timeStamp, value: button.value, isCard };
  const reach = isCard && lastTap.isCard ? SAME_SPOT_IN_THE_PACK : SAME_SPOT;
  const isNear = (tap.x || tap.y) && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < reach;
  const isSecond = tap.at - lastTap.at < DOUBLE_TAP && (isNear || (tap.value && tap.value === lastTap.value));
  if (!isSecond) lastTap = tap;
  return isSecond;
}

function withKey(typed, key) {
  if (key === "-") return typed.startsWith("-") ? typed.slice(1) : `-${typed}`;
  return key ? typed + key : typed.slice(0, -1);
}

main.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  event.preventDefault();
  if (lastPress.isShielded && (event.clientX || event.clientY)) return;
  if (button.closest("#missed")) return miss("", []);
  const box = form().elements.text;
  const card = button.closest(".pack") && button;
  if ("key" in button.dataset) {
    // 66 is two taps on one spot, so only the tap that opened the keypad is guarded against.
    if (!isSecondTap(event, button, false)) box.value = withKey(box.value, button.dataset.key);
    if (lastTap.at === event.timeStamp) lastTap = { at: -Infinity };
  } else if (!isSecondTap(event, button, Boolean(card))) {
    if ("types" in button.dataset) standIn.focus(); // iOS opens its keyboard only from within the tap
    submit(button.value ? { tap: button.value } : { text: box.value }, card);
  }
});

main.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input[name=text]") || event.isComposing) return;
  event.preventDefault();
  submit({ text: event.target.value });
});

addEventListener("popstate", () => {
  if (form() && form().dataset.taps !== "[]") submit({ tap: "back" });
});

addEventListener("pagehide", () => {
  if (queue[1]) miss(queue[1].run, [...queue.slice(1).map((tap) => tap.label), ...missed.cards]);
});

async function follow() {
  for (;;) {
    // A browser has only six connections for all its tabs, and a tap must not wait for one.
    while (document.hidden) await new Promise((go) => document.addEventListener("visibilitychange", go, { once: true }));
    watching = new AbortController();
    try {
      const seen = main.dataset.state;
      // After a break, ask for the page at once, so that the warning goes as soon as it can.
      const { status, text } = await fetched(link.textContent ? "" : `?seen=${seen}`, {}, watching);
      if (status === 404) return void (link.textContent = text);
      await sending;
      link.textContent = "";
      const isNews = status === 200 && !text.includes(`data-state="${main.dataset.state}"`);
      if (isNews && seen === main.dataset.state) catchUp(text);
    } catch {
      if (watching.signal.reason === "woken") continue;
      if (!sending) link.textContent = "No connection. This may be out of date, and will catch up by itself.";
      await pause(1000);
    }
  }
}

function catchUp(text) {
  const wasBusy = form() && form().dataset.taps !== "[]";
  const typed = form() && !wasBusy && form().elements.text?.value;
  const state = text.match(/data-state="(.*?)"/)[1];
  // What follows the mark is only news, which can wait until this question is answered.
  if ((wasBusy || typed) && state.split("_")[0] === main.dataset.state.split("_")[0]) return void (main.dataset.state = state);
  show(text);
  if (typed && form().elements.text) form().elements.text.value = typed;
  if (wasBusy || typed) warn("The table has moved on at another screen. Check it before you go on.");
}

function wake() {
  if (!document.hidden) link.textContent = "Catching up…";
  watching.abort("woken");
}

link.textContent = "";
tidy();
if (form()) listTheMissed();
if (form() && history.state?.state === main.dataset.state && history.state.taps !== "[]") {
  submit({ tap: "stay", taps: history.state.taps });
}
if (main.dataset.state) {
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", () => watching.abort());
  follow();
}
