
"use strict";
// The figures read whole without this script, which adds the reviews behind them. Text only ever enters as text nodes.
const byId = (id) => document.getElementById(id);
const NAMES = JSON.parse(byId("names").textContent);
const KINDS = { negative: "complaint", positive: "praise" };
const STEP = 20;
const LONG_REVIEW = 600;
const CONTEXT = 120;
const form = byId("filters");
const LEFT_OUT = new Set([...form.querySelectorAll("[data-left-out]")].map((option) => option.value));

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function button(label, act) {
  const node = element("button", "", label);
  node.addEventListener("click", () => act(node));
  return node;
}

// Unpacked at the first need, so that the page opens at once.
let unpacked;
async function unpack() {
  const binary = atob(byId("packed").textContent);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const records = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  return records.map(([row, id, text, group, period, date, rating, file, reason, said]) => ({
    row, id, text, group, period, date, rating, file, reason,
    // A statement's topics are its theme and its key point, or -1. A category's verdict has the category alone.
    said: said.map(([start, end, polarity, request, topics]) => ({ start, end, polarity, request, topics })),
  }));
}

// Without case or accents, and of the same length, so that a match has the same place in the review.
const plainLetter = (letter) => (letter === "’" ? "'" : letter.normalize("NFD")[0].toLowerCase()[0]);
const plain = (text) => text.replace(/[^\0-\x7f]/g, plainLetter).toLowerCase().replace(/\s/g, " ");

function searchWords(query) {
  return [...plain(query).matchAll(/["“”]([^"“”]+)["“”]?|[^ "“”]+/g)].map((match) => match[1] ?? match[0]);
}

function matchingStatements(review, filters) {
  const { theme, point, category, polarity } = filters;
  const hasPolarity = (said) => !polarity || (polarity === "request" ? said.request : said.polarity === polarity);
  const has = (said, place, value) => !value || said.topics[place] === Number(value);
  const statements = review.said.filter((said) => said.topics.length === 2 && has(said, 0, theme) && has(said, 1, point));
  if (!category) return statements.filter(hasPolarity);
  const verdicts = review.said.filter((said) => has(said, 0, category) && hasPolarity(said));
  return (theme || point) && !statements.length ? [] : verdicts;
}

function passes(review, filters, words) {
  const is = (name, value) => !filters[name] || Number(filters[name]) === value;
  if (!(is("row", review.row) && is("group", review.group) && is("period", review.period))) return false;
  if (!is("stars", review.rating === null ? null : Math.floor(review.rating))) return false;
  if (filters.show && (filters.show === "counted" ? LEFT_OUT.has(review.reason) : review.reason !== filters.show)) return false;
  const asksForStatements = filters.theme || filters.point || filters.category || filters.polarity;
  if (asksForStatements && !matchingStatements(review, filters).length) return false;
  if (!words.length || review.id === filters.q.trim()) return true;
  review.plain ??= plain(review.text);
  return words.every((word) => review.plain.includes(word));
}

const kindOf = (said) => (said.request ? "request" : KINDS[said.polarity] ?? "neutral");

function searchHits(review, words) {
  const hits = [];
  for (const word of words) {
    for (let at = review.plain?.indexOf(word) ?? -1; at >= 0; at = review.plain.indexOf(word, at + word.length)) {
      hits.push({ start: at, end: at + word.length });
    }
  }
  return hits;
}

function markedText(text, start, end, statements, hits) {
  const inner = [...statements, ...hits].flatMap((span) => [span.start, span.end]).filter((at) => start < at && at < end);
  const edges = [...new Set([start, ...inner, end])].sort((a, b) => a - b);
  return edges.slice(1).map((to, index) => {
    const from = edges[index];
    const covers = (span) => span.start <= from && to <= span.end;
    const piece = hits.some(covers) ? element("mark", "hit", text.slice(from, to)) : text.slice(from, to);
    const said = statements.find(covers);
    return said ? element("mark", `said ${kindOf(said)}`, piece) : piece;
  });
}

function renderReview(review, filters, words) {
  const { text } = review;
  const statements = matchingStatements(review, filters);
  const hits = searchHits(review, words);
  const body = element("p", "text");
  const showWhole = () => body.replaceChildren(...markedText(text, 0, text.length, statements, hits));
  if (text.length <= LONG_REVIEW || filters.row) {
    showWhole();
  } else {
    const first = hits[0] ?? statements[0] ?? { start: 0, end: CONTEXT };
    const start = first.start > CONTEXT ? Math.min(first.start, text.indexOf(" ", first.start - CONTEXT) + 1 || first.start) : 0;
    const end = first.end + CONTEXT < text.length ? Math.max(first.end, text.lastIndexOf(" ", first.end + CONTEXT)) : text.length;
    const more = button("Whole review", () => { showWhole(); focusOn(body); });
    body.append(start ? "… " : "", ...markedText(text, start, end, statements, hits), end < text.length ? " … " : " ", more);
  }
  const facts = [
    `Row ${review.row}`,
    review.id && `id ${review.id}`,
    review.rating !== null && `${review.rating}★`,
    review.group >= 0 && form.elements.group.options[review.group + 1].text,
    review.date,
    review.file,
    LEFT_OUT.has(review.reason) && `left out: ${review.reason}`,
  ];
  const tags = new Map(statements.map((said) => [`${kindOf(said)}: ${NAMES[said.topics.findLast((n) => n >= 0)]}`, kindOf(said)]));
  const chips = [...tags].slice(0, 12).map(([label, kind]) => element("span", kind, label));
  return element("article", "", element("p", "facts", facts.filter(Boolean).join(" · ")), body, element("p", "phrases", ...chips));
}

function focusOn(node) {
  node.tabIndex = -1;
  node.focus({ preventScroll: true });
}

function renderFrom(shown, found, render) {
  const next = found.slice(shown, shown + STEP).map(render);
  byId("results").append(...next);
  if (shown + STEP < found.length) {
    byId("results").append(button("More reviews", (self) => {
      self.remove();
      focusOn(renderFrom(shown + STEP, found, render));
    }));
  }
  return next[0];
}

async function applyFilters(fromAddress) {
  const reviews = await (unpacked ??= unpack());
  if (fromAddress) for (const field of form.elements) field.value = fromAddress.get(field.name) ?? "";
  const filters = Object.fromEntries(new FormData(form));
  const words = searchWords(filters.q);
  const found = reviews.filter((review) => passes(review, filters, words));
  const count = (list) => list.length.toLocaleString("en");
  const where = byId("sampled") ? " on this page, which are a sample," : "";
  byId("found").textContent = `${count(found)} of the ${count(reviews)} reviews${where} ${found.length === 1 ? "matches" : "match"}.`;
  byId("results").replaceChildren();
  renderFrom(0, found, (review) => renderReview(review, filters, words));
  return filters;
}

async function followAddress() {
  const [id, query] = location.hash.slice(1).split("?");
  const target = byId(id);
  for (let box = target?.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
  if (id === "reviews") await applyFilters(new URLSearchParams(query));
  if (target) {
    target.scrollIntoView();
    focusOn(target);
  }
}

async function onInput() {
  const filters = Object.entries(await applyFilters()).filter(([, value]) => value);
  history.replaceState(null, "", `#reviews?${new URLSearchParams(filters)}`);
}

form.hidden = false;
form.addEventListener("input", onInput);
form.addEventListener("reset", () => setTimeout(onInput));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("focusin", () => byId("found").textContent || applyFilters(), { once: true });
addEventListener("hashchange", followAddress);
// A link to where the address already points changes nothing, and so would do nothing.
addEventListener("click", (event) => event.target.closest("a")?.href === location.href && followAddress());
followAddress();

// On paper nothing can be opened, so every theme and key point is.
let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = [...document.querySelectorAll(":is(.theme, .point, .rest):not([open])")];
  for (const box of openedForPrint) box.open = true;
});
addEventListener("afterprint", () => {
  for (const box of openedForPrint) box.open = false;
});
