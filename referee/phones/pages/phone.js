// Sends taps and follows the table. It knows nothing of the game: every page comes from the server.
"use strict";

const PATIENCE = 15000; // longer than the server keeps a phone waiting
const main = document.querySelector("main");
const link = document.getElementById("link");
const isKeeper = () => main.querySelector("form") !== null;
const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
let sending = null;
let watching = new AbortController();
let lastTap = { value: "", at: 0 };

async function fetched(query, options, control = new AbortController()) {
  const timer = setTimeout(() => control.abort(), PATIENCE);
  try {
    // No referrer is sent. Under the page's own policy some browsers would send no true Origin either.
    const fixed = { referrer: "", referrerPolicy: "same-origin", signal: control.signal };
    const response = await fetch(location.pathname + query, { ...options, ...fixed });
    if (response.status >= 500) throw new Error("busy");
    return { status: response.status, text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}

function show(text) {
  const fresh = new DOMParser().parseFromString(text, "text/html").querySelector("main");
  main.dataset.state = fresh.dataset.state;
  if (isKeeper()) return main.replaceChildren(...fresh.childNodes);
  // Part by part, so that what the reader has opened or scrolled stays put.
  for (const part of fresh.querySelectorAll("[data-live]")) {
    const old = document.getElementById(part.id);
    const scrolled = old.querySelector(".scroll")?.scrollLeft;
    old.replaceChildren(...part.childNodes);
    if (scrolled) old.querySelector(".scroll").scrollLeft = scrolled;
  }
}

async function send(body) {
  // The same body every time, so the server counts it once however often it arrives.
  for (;;) {
    try {
      const { status, text } = await fetched("", { method: "POST", body });
      link.textContent = status === 200 ? "" : text;
      if (status !== 200) return;
      show(text);
      (main.querySelector("[data-wanted]") ?? document.getElementById("question")).focus({ preventScroll: true });
      return main.querySelector(".note, .said p")?.scrollIntoView({ block: "nearest" });
    } catch {
      link.textContent = "No connection. That tap is not saved yet, and will be sent again.";
      await pause(1000);
    }
  }
}

async function submit(tap) {
  const form = main.querySelector("form");
  const isRepeat = tap && tap === lastTap.value && Date.now() - lastTap.at < 400;
  if (sending || isRepeat) return;
  lastTap = { value: tap, at: Date.now() };
  const once = crypto.getRandomValues(new Uint32Array(2)).join("");
  const what = tap ? { tap } : { text: form.elements.text.value };
  main.setAttribute("aria-busy", "true");
  sending = send(new URLSearchParams({ state: main.dataset.state, taps: form.dataset.taps, once, ...what }));
  await sending;
  sending = null;
  main.removeAttribute("aria-busy");
}

main.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  event.preventDefault();
  if (event.detail < 2) submit(button.value); // the second half of a double tap would land on the next screen
});

main.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.name !== "text" || event.isComposing) return;
  event.preventDefault();
  submit("");
});

async function follow() {
  for (;;) {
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
  const form = main.querySelector("form");
  const wasBusy = form && form.dataset.taps !== "[]";
  const typed = form && !wasBusy && form.elements.text?.value;
  show(text);
  if (typed && main.querySelector("[name=text]")) main.querySelector("[name=text]").value = typed;
  if (!wasBusy && !typed) return;
  const note = Object.assign(document.createElement("p"), { className: "note", role: "alert" });
  note.textContent = "The table has moved on at another screen. Check it before you go on.";
  document.getElementById("question").before(note);
}

function wake() {
  if (document.hidden) return;
  link.textContent = "Catching up…";
  watching.abort("woken");
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("offline", () => watching.abort());
link.textContent = "";
follow();
