// The service worker. It holds one whole edition of the site, for when the host does not answer.
// A file is stored under its name and its hash. The record says which of those make up the edition, so a
// new edition takes over in one write, and only when all of it has arrived.
// OWN names what lies at the top of the site. SILENCE is how long the host may send nothing, in milliseconds.
const ROOT = registration.scope;
const LIST = `${ROOT}offline.json`;
const PATIENCE = 2000; // With a copy at hand. A hall's network often connects, and then carries nothing.
const AT_ONCE = 4;

// The host

// Shared by all requests, since on a slow line one may queue for minutes behind the others.
let lastHeard = 0;

async function unlessSilent(coming, limit, connection) {
  const asked = Date.now();
  let timer;
  (function watch() {
    const left = Math.max(asked, lastHeard) + limit - Date.now();
    if (left > 0) timer = setTimeout(watch, left);
    else connection.abort();
  })();
  try {
    const come = await coming;
    lastHeard = Date.now();
    return come;
  } finally {
    clearTimeout(timer);
  }
}

// As `fetch`, but it fails if the host falls silent, before the answer or in the middle of it.
async function ask(request, { limit = SILENCE, ...options } = {}) {
  const connection = new AbortController();
  // The browser's own cache may hold an older edition.
  const asking = fetch(request, { ...options, cache: "no-cache", signal: connection.signal });
  const response = await unlessSilent(asking, limit, connection);
  if (response.status !== 200 || !response.body) return response;
  const reader = response.body.getReader();
  const body = new ReadableStream({
    async pull(stream) {
      const { done, value } = await unlessSilent(reader.read(), limit, connection);
      if (done) stream.close();
      else stream.enqueue(value);
    },
    cancel: () => connection.abort(),
  });
  return new Response(body, response);
}

// Fails if there is no answer. A site that has moved, closed or asks for a password has no edition.
async function published(limit) {
  const response = await ask(LIST, { limit, redirect: "manual" });
  if (!response.ok) return {};
  const text = await response.text();
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {}; // Some hosts answer every address with a page of their own.
  }
}

// The copy

const store = () => caches.open(`casebook ${ROOT}`);
const address = (name) => ROOT + name.split("/").map(encodeURIComponent).join("/");
const key = (name, hash) => `${address(name)}?${encodeURIComponent(hash)}`;
const filesOf = ({ parts }) => Object.assign({}, ...Object.values(parts));

let record; // The kept edition, with only its kept parts.
const kept = () =>
  (record ??= store()
    .then((cache) => cache.match(LIST))
    .then((response) => response?.json())
    .catch(() => undefined));

async function copyOf(path) {
  const files = filesOf((await kept()) ?? { parts: {} });
  // Some hosts drop "index.html" or ".html" from an address.
  const name = ["", "index.html", ".html"].map((end) => path + end).find((each) => Object.hasOwn(files, each));
  return name && (await store()).match(key(name, files[name]));
}

async function isCurrent(limit) {
  const { edition } = await published(limit);
  return edition !== undefined && edition === (await kept())?.edition;
}

async function add(cache, name, hash) {
  const response = await ask(address(name));
  const content = await response.arrayBuffer();
  // Checked here, since with `integrity` a fetch shows no sign of life until it is whole.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== hash) throw new Error(`${name} is not as listed`);
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "", "Cache-Control": "no-cache" };
  await cache.put(key(name, hash), new Response(content, { headers }));
}

// Keeps the parts that are asked for (all, if null), and those that were kept before.
async function keep(asked) {
  const [before, cache] = [await kept(), await store()];
  const list = await published().catch(() => null);
  if (!list) return Boolean(before) && (asked ?? ["live"]).every((part) => part in before.parts);
  if (!list.parts) return false;
  const wanted = ([part]) => !asked || asked.includes(part) || part in (before?.parts ?? {});
  const edition = { edition: list.edition, parts: Object.fromEntries(Object.entries(list.parts).filter(wanted)) };
  const files = Object.entries(filesOf(edition));
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = files.filter((file) => !held.has(key(...file)));
  const fetcher = async () => {
    while (missing.length) await add(cache, ...missing.pop());
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetcher));
  await cache.put(LIST, new Response(JSON.stringify(edition)));
  [record, usable] = [Promise.resolve(edition), undefined];
  for (const needed of [LIST, ...files.map((file) => key(...file))]) held.delete(needed);
  await Promise.all([...held].map((old) => cache.delete(old)));
  return true;
}

// Which of them answers

let usable; // Whether a page's files may come from the copy. Each visit to a page decides anew.

async function visit(request, path) {
  const copy = await copyOf(path);
  const limit = copy ? PATIENCE : SILENCE;
  try {
    // The host may have moved or closed this page alone.
    const asking = ask(request.url, { limit, method: "HEAD", redirect: "manual" });
    const [page, current] = await Promise.all([asking, isCurrent(limit).catch(() => null)]);
    usable = current;
    if (copy && current && page.ok) return copy;
    // The browser now asks for a password, and the reader may take his time.
    if (page.status === 401) return await fetch(request);
    const response = await ask(request);
    if (copy) await response.clone().blob(); // Better the whole of the old page than half of the new.
    return response;
  } catch {
    usable = true;
    return copy || notKept(path, new URL(request.url));
  }
}

async function file(request, path) {
  const copy = await copyOf(path);
  if (copy && (await (usable ??= isCurrent(PATIENCE).catch(() => true)))) return copy;
  return ask(request);
}

function notKept(path, { searchParams }) {
  const lang = (searchParams.get("path") ?? path).split(/[/.]/)[0];
  const [spoken, front] = Object.hasOwn(WORDS, lang) && lang !== "en" ? [lang, `${lang}.html`] : ["en", ""];
  const { not_kept, home } = WORDS[spoken];
  const page = `<!doctype html><html lang="${spoken}"><meta name="viewport" content="width=device-width">
    <title>casebook</title><body style="font: 1.2rem/1.5 system-ui; max-width: 36em; margin: 2em auto; padding: 1em">
    <p>${not_kept}</p><p><a href="${ROOT}${front}">${home}</a></p>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// Nothing for what is not the site's: another course or program may live in a folder under ours.
function pathOf({ method, url }) {
  if (method !== "GET" || !url.startsWith(ROOT)) return undefined;
  try {
    const path = decodeURIComponent(url.slice(ROOT.length).split(/[?#]/)[0]);
    const top = path.split("/")[0] || "index";
    return OWN.includes(top) || OWN.includes(`${top}.html`) ? path : undefined;
  } catch {
    return undefined; // No name of ours is so badly escaped.
  }
}

let queue = Promise.resolve();
addEventListener("message", (event) => {
  queue = queue.then(() => keep(event.data)).catch(() => false);
  event.waitUntil(queue.then((done) => event.ports[0].postMessage(done)));
});
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const [{ request }, path] = [event, pathOf(event.request)];
  if (path === undefined) return;
  event.respondWith(request.mode === "navigate" ? visit(request, path) : file(request, path));
});
