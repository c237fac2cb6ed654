
"use strict";
// The page reads whole without this script, which adds search and more quotes. Text only ever enters as text nodes.
const themes = JSON.parse(document.getElementById("data").textContent);
const SIDES = { negative: "− criticised", positive: "+ praised", neutral: "neutral", unknown: "mentioned" };
const STEP = 20;

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function marked(text, role, title) {
  const node = element(role === "aspect" ? "b" : "mark", role, text);
  if (title) node.title = title;
  return node;
}

function blockquote([source, ...parts], note = "") {
  const nodes = parts.map((part) => (typeof part === "string" ? part : marked(...part)));
  return element("blockquote", "", ...nodes, " ", element("cite", "", note + source));
}

// Adds a button to `box` that shows the next of `items`, for as long as there are any.
function offerMore(box, items, shown, draw) {
  if (shown >= items.length) return;
  const button = element("button", "", "More quotes");
  button.addEventListener("click", () => {
    const next = items.slice(shown, shown + STEP).map(draw);
    button.replaceWith(...next);
    offerMore(box, items, shown + STEP, draw);
    next[0].tabIndex = -1;
    next[0].focus();
  });
  box.append(button);
}

for (const side of document.querySelectorAll("[data-side]")) {
  const quotes = themes[side.closest("[data-theme]").dataset.theme].quotes[side.dataset.side];
  offerMore(side, quotes, side.querySelectorAll("blockquote").length, (quote) => blockquote(quote));
}

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
let index;

function buildIndex() {
  return themes.flatMap((theme) => Object.entries(theme.quotes).flatMap(([side, quotes]) => quotes.map((quote, rank) => {
    const note = `${theme.name} · ${SIDES[side]} · `;
    const text = quote.slice(1).map((part) => (typeof part === "string" ? part : part[0])).join("");
    return { quote, side, note, rank, text: plain(`${text} ${note}${quote[0]}`) };
  }))).sort((a, b) => a.rank - b.rank);
}

function drawHit(hit) {
  const node = blockquote(hit.quote, hit.note);
  node.className = hit.side;
  return node;
}

document.getElementById("search").addEventListener("input", (event) => {
  index ??= buildIndex();
  const words = plain(event.target.value).split(/\s+/).filter(Boolean);
  const hits = words.length ? index.filter((entry) => words.every((word) => entry.text.includes(word))) : [];
  const results = document.getElementById("results");
  results.replaceChildren(...hits.slice(0, STEP).map(drawHit));
  offerMore(results, hits, STEP, drawHit);
  document.getElementById("found").textContent = words.length
    ? `Found in ${hits.length.toLocaleString("en")} of the ${index.length.toLocaleString("en")} quotes on this page.`
    : "";
});

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  for (let box = target?.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
}

document.addEventListener("click", (event) => reveal(event.target.closest("a")?.hash ?? ""));
reveal(location.hash);
for (const node of document.querySelectorAll(".scripted")) node.hidden = false;
