
// Finding a name in a long list, and taking names from a file.

const PLAIN_LETTERS = { ł: "l", ø: "o", đ: "d", ı: "i", ß: "ss" };

// As it is typed in haste: jose for José, and obrien for O'Brien.
function unaccented(name) {
  const letters = name.toLowerCase().normalize("NFKD").replace(/[łøđıß]/g, (letter) => PLAIN_LETTERS[letter]);
  return letters.replace(/[\u0300-\u036f'’‘ʼ`()]/g, "");
}

function findTheName() {
  const box = main.querySelector("#find");
  if (!box) return;
  const words = unaccented(box.value).split(/[\s,.-]+/);
  const rows = [...main.querySelectorAll("[data-name]")];
  for (const row of rows) row.hidden = !words.every((word) => unaccented(row.dataset.name).includes(word));
  const wanted = box.value.trim();
  const isNobody = wanted && rows.every((row) => row.hidden);
  document.getElementById("nobody").textContent = isNobody ? `Nobody on this list is called "${wanted}".` : "";
}

async function readTheFile({ target }) {
  if (target.type !== "file" || !target.files.length) return;
  try {
    form().elements.text.value = new TextDecoder("utf-8", { fatal: true }).decode(await target.files[0].arrayBuffer());
  } catch {
    warn('That is not UTF-8 text. Open it, and copy its rows into the box; or save it as "CSV UTF-8".');
  }
}

main.addEventListener("shown", findTheName);
main.addEventListener("input", findTheName);
main.addEventListener("change", readTheFile);
findTheName();
