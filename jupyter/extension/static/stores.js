// Where a record is kept. A store can `read` a text, or null if it has none, and `write` one; either may throw.
// It runs a job `inTurn` with other tabs, and will `watch` for what they write.
"use strict";
{
  // Release 0.1 kept one record for all the courses on a host. Each course starts from a copy of it.
  const SHARED = CasebookRecord.FILE;

  // `site` is the path of the site's top folder.
  const inBrowser = (site) => ({
    read: () => localStorage.getItem(`${SHARED} ${site}`) ?? localStorage.getItem(SHARED),
    write: (text) => localStorage.setItem(`${SHARED} ${site}`, text),
    inTurn: (job) => job(),
    watch: (onWritten) => addEventListener("storage", onWritten),
    // A browser may clear a site's storage unasked. Plain http has no way to ask it not to.
    protect: () => void navigator.storage?.persist().catch(() => {}),
    // The shared record goes too, unless another course has been adding to it.
    forget(cleared) {
      const { answers } = JSON.parse(localStorage.getItem(SHARED)) ?? { answers: {} };
      if (Object.keys(answers).every((question) => cleared.has(question))) localStorage.removeItem(SHARED);
    },
  });

  // Release 0.1 kept the cells of each live page that had a note.
  async function adoptOldNotes(record, site) {
    const start = `casebook notes ${site}live/files/`;
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(start))) {
      const page = key.split("/").at(-1).replace(/\.ipynb$/, "");
      await record.adopt(page, JSON.parse(localStorage.getItem(key)), () => true);
      if (record.state === "saving") localStorage.removeItem(key);
    }
  }

  CasebookRecord.onSite = (site) => {
    const record = new CasebookRecord(inBrowser(site));
    adoptOldNotes(record, site).catch((error) => console.warn("casebook:", error));
    return record;
  };

  // A file, since the browser's own storage would be lost whenever the server came back on another port.
  CasebookRecord.onServer = (contents) => {
    const { FILE } = CasebookRecord;
    const tabs = new BroadcastChannel(FILE);
    return new CasebookRecord({
      read: () => contents.get(FILE, { type: "file", format: "text", content: true }).then(
        (file) => file.content,
        (error) => (error.response?.status === 404 ? null : Promise.reject(error)),
      ),
      async write(content) {
        await contents.save(FILE, { type: "file", format: "text", content });
        tabs.postMessage("written");
      },
      // Plain http to another computer has no locks.
      inTurn: (job) => navigator.locks?.request(FILE, job) ?? job(),
      watch: (onWritten) => (tabs.onmessage = onWritten),
    });
  };
}
