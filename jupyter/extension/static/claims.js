// Stores the workbench's claims. The kernel writes and reads their texts: see casebook/views/workbench/drafts.py.
// Each claim is stored by itself, so that two tabs never write to the same place.
import { SITE } from "./memory.js";

const KEPT = 20;
const KEY = /^[0-9a-f]{16}$/;
const FOLDER = "casebook-claims";
const PREFIX = `casebook claim ${SITE} `;

const inBrowser = {
  keys: () => Object.keys(localStorage).filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length)),
  read: (key) => localStorage.getItem(PREFIX + key),
  write: (key, text) => localStorage.setItem(PREFIX + key, text),
  remove: (key) => localStorage.removeItem(PREFIX + key),
};

// Files, since the browser's own storage would be lost whenever the server came back on another port.
function onServer({ contents }) {
  const path = (key) => `${FOLDER}/${key}.json`;
  const save = (key, content) => contents.save(path(key), { type: "file", format: "text", content });
  const listed = async (folder) => (await contents.get(folder, { content: true })).content.map(({ name }) => name);
  let made = false;
  return {
    async keys() {
      made = (await listed("")).includes(FOLDER);
      return made ? (await listed(FOLDER)).map((name) => name.replace(/\.json$/, "")) : [];
    },
    read: async (key) => (await contents.get(path(key), { type: "file", format: "text", content: true })).content,
    async write(key, text) {
      if (!made) await contents.save(FOLDER, { type: "directory" });
      made = false; // Until the save shows that nobody has deleted the folder.
      await save(key, text);
      made = true;
    },
    remove: (key) => contents.delete(path(key)),
  };
}

// The newest claims; older ones are deleted. One that cannot be read is left alone.
async function newest(store) {
  const found = [];
  const read = async (key) => {
    const text = await store.read(key);
    const { at, casebook_draft: format } = JSON.parse(text);
    if (format === 1) found.push({ key, text, at });
  };
  await Promise.allSettled((await store.keys()).filter((key) => KEY.test(key)).map(read));
  found.sort((a, b) => b.at - a.at);
  await Promise.allSettled(found.splice(KEPT).map(async ({ key }) => store.remove(key)));
  return Object.fromEntries(found.map(({ key, text }) => [key, text]));
}

// By notebook: the claim that this tab has open, and those that it may write.
// It is stored only across a reload, or a duplicated tab would take the same claims for its own.
const TAB = `casebook open claims ${window.casebookStart ? SITE : ""}`;
let tab = {};
try {
  tab = JSON.parse(sessionStorage.getItem(TAB)) ?? {};
  sessionStorage.removeItem(TAB);
  addEventListener("pagehide", () => sessionStorage.setItem(TAB, JSON.stringify(tab)));
  addEventListener("pageshow", () => sessionStorage.removeItem(TAB));
} catch {
  // With storage blocked, the workbench opens on the newest claim.
}

let queue = Promise.resolve();
const inTurn = (job) => (queue = queue.then(job).catch((error) => console.warn("casebook:", error)));

export function keepClaims({ context, sessionContext }, app) {
  const store = window.casebookStart ? inBrowser : onServer(app.serviceManager);
  const keeping = new Map(); // What each workbench of this page was last told.
  const unwritten = new Map();

  function tell(bench, content) {
    const kernel = sessionContext.session?.kernel;
    keeping.set(bench, content.keeping);
    const [msg_id, date] = [`claims-${Math.random()}`, new Date().toISOString()];
    kernel?.sendShellMessage({
      channel: "shell",
      header: { msg_id, date, msg_type: "comm_msg", session: kernel.clientId, username: kernel.username, version: "5.3" },
      parent_header: {},
      metadata: {},
      buffers: [],
      content: { comm_id: bench, data: { method: "custom", content } },
    });
  }

  async function answer(bench) {
    const claims = await newest(store).catch(() => null);
    const { open = "", own = [] } = tab[context.path] ?? {};
    const minutes_from_utc = -new Date().getTimezoneOffset();
    tell(bench, { keeping: claims !== null, claims: claims ?? {}, open, own, minutes_from_utc });
  }

  // Typing may outrun the server, and then only the last text is written.
  async function write(bench, key) {
    const text = unwritten.get(key);
    if (!unwritten.delete(key)) return;
    let written = true;
    try {
      await store.write(key, text);
    } catch {
      written = false;
    }
    if (keeping.get(bench) !== written) tell(bench, { keeping: written });
  }

  sessionContext.iopubMessage.connect((_, { content: { comm_id: bench, data }, parent_header: cause }) => {
    const { casebook: kind, open, own, text } = (data?.method === "custom" && data.content) || {};
    // Two tabs may share a kernel, and each hears the other's workbench.
    if (kind === "claims" && cause.session === sessionContext.session?.kernel?.clientId) {
      keeping.set(bench, false);
      inTurn(() => answer(bench));
    } else if (kind === "claim" && keeping.has(bench) && KEY.test(open)) {
      tab[context.path] = { open, own };
      if (!text) return;
      unwritten.set(open, text);
      inTurn(() => write(bench, open));
    }
  });
}
