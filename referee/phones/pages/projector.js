
// On a wide screen nobody scrolls the room's board, so it turns its own pages.

const PAGE_TIME = 8000; // milliseconds
const wide = matchMedia("(min-width: 960px)");
const board = { page: 0, heading: "", timer: 0 };

// The style sheet flows each list into columns. Those past the right edge are the later pages.
function pagesOf(list) {
  const box = list.getBoundingClientRect();
  const pageWidth = box.width + parseFloat(getComputedStyle(list).columnGap);
  const pages = [];
  for (const row of list.querySelectorAll("li:not([hidden])")) {
    (pages[Math.floor((row.getBoundingClientRect().left - box.left + 1) / pageWidth)] ??= []).push(row);
  }
  return pages.filter(Boolean);
}

function showThePage() {
  const parts = [...main.querySelectorAll("#lists section, #lists li")];
  for (const part of parts) part.classList.remove("off");
  if (!wide.matches) return;
  const isSearching = document.getElementById("find").value.trim();
  const pages = [...main.querySelectorAll(isSearching ? "#everyone .pages" : ".pages")].flatMap(pagesOf);
  const heading = main.querySelector("h1").textContent + main.querySelector("h2").textContent;
  if (heading !== board.heading) Object.assign(board, { heading, page: 0 });
  board.page = (board.page + pages.length) % pages.length || 0;
  const rows = pages[board.page] ?? [];
  for (const part of parts) part.classList.toggle("off", !rows.some((row) => part.contains(row)));
  document.getElementById("page-number").textContent = pages[1] ? `Page ${board.page + 1} of ${pages.length}` : "";
}

function turnThePage(by) {
  board.page += by;
  showThePage();
  clearTimeout(board.timer);
  board.timer = setTimeout(turnThePage, PAGE_TIME, 1);
}

if (main.querySelector(".room")) {
  main.addEventListener("shown", showThePage);
  main.addEventListener("input", showThePage);
  addEventListener("resize", showThePage);
  addEventListener("keydown", ({ key, target }) => {
    const by = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[key];
    if (by && target.id !== "find") turnThePage(by);
  });
  addEventListener("load", () => turnThePage(0)); // WebKit may run this before it has the style sheet
}
