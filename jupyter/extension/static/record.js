// A learner's answers, places and notes, for the plain pages and for Jupyter. docs/extension.md gives the format.
// It is no module, since a page opened from a disk may not load one.
"use strict";
{
  const FORMAT = 2;
  // Answers, or notes of a line or two, that it would hurt to lose.
  const MUCH = 15;
  const LINE = 80;

  const areWords = (...values) => values.every((value) => typeof value === "string");
  const areWhole = (...values) => values.every(Number.isInteger);
  const PARTS = {
    answers: ({ at, changed = 0, tricks, transferred, law, paragraph, right, asked = [] }) =>
      areWhole(at, changed, tricks === null ? 0 : tricks, transferred) &&
      Array.isArray(asked) &&
      areWords(law, paragraph, ...asked) &&
      typeof right === "boolean",
    places: ({ at, cell }) => areWhole(at) && areWords(cell),
    notes: ({ at, begun, page, cell, text }) => areWhole(at, begun) && areWords(page, cell, text),
    erased: ({ at }) => areWhole(at),
  };

  // Format 1 is format 2 with no notes. A RangeError means a newer format.
  function parse(text) {
    const found = { notes: {}, erased: {}, cleared: 0, downloaded: 0, ...JSON.parse(text) };
    const { casebook_record: format, learner, cleared, downloaded } = found;
    if (format > FORMAT) throw new RangeError("a newer format");
    const isSound =
      [1, FORMAT].includes(format) &&
      areWhole(cleared, downloaded) &&
      (learner === undefined || (areWhole(learner.at) && areWords(learner.name))) &&
      Object.entries(PARTS).every(([part, isEntry]) => Object.values(found[part]).every(isEntry));
    if (!isSound) throw new TypeError("not a record");
    return found;
  }

  // Format 1 put `again` on an answer that was set again, and overwrote its time, so that time proves nothing.
  // No two entries tie, or two tabs would overwrite each other without end.
  function later(own, other) {
    if (!own || !other) return own ?? other;
    const ranks = (entry) => [entry.again ? 0 : entry.at, entry.at, entry.changed ?? 0, JSON.stringify(entry)];
    const [ours, theirs] = [ranks(own), ranks(other)];
    const first = ours.findIndex((rank, n) => rank !== theirs[n]);
    return theirs[first] > ours[first] ? other : own;
  }

  const after = (...times) => Math.max(Date.now(), ...times.map((time) => time + 1));
  const oldestFirst = (map) => [...map].sort(([, a], [, b]) => a.at - b.at);
  const byKey = (map) => Object.fromEntries([...map].sort(([a], [b]) => (a < b ? -1 : 1)));

  function adler32(text) {
    let [low, high] = [1, 0];
    for (const byte of new TextEncoder().encode(text)) {
      low = (low + byte) % 65521;
      high = (high + low) % 65521;
    }
    return high * 65536 + low;
  }

  // It sends "change" after each save, and "cleared" when this tab or another has emptied it.
  globalThis.CasebookRecord = class extends EventTarget {
    static FILE = "casebook-record.json";
    static LARGEST = 5e6;

    answers = new Map();
    places = new Map();
    notes = new Map();
    // How far each note had come when it was deleted or replaced.
    erased = new Map();
    // His name and when he gave it. A record need have none.
    learner;
    // "saving", "failing", or "damaged" for a stored text that cannot be read and so is left alone.
    state = "failing";
    #cleared = 0;
    #downloaded = 0;
    #store;
    #hasRead = false;
    #isWaiting = false;
    #replacesDamage = false;
    #ownNotes = new Set();
    #typed = 0;
    #typedAndSaved = 0;

    // stores.js says what a store does.
    constructor(store) {
      super();
      this.#store = store;
      this.save();
      store.watch(() => this.save());
      for (const kind of ["focus", "pageshow"]) addEventListener(kind, () => this.save());
      addEventListener("beforeunload", (event) => {
        if (this.#typed > this.#typedAndSaved) event.preventDefault();
      });
    }

    answer(question, entry) {
      this.#store.protect?.();
      this.#add(this.answers, question, entry);
    }

    // His answer, unless he has asked for the question afresh.
    standing(question) {
      const entry = this.answers.get(question);
      return entry?.again || entry?.afresh ? undefined : entry;
    }

    // The answer still counts, but the question is put afresh.
    setAgain(question) {
      if (this.answers.has(question)) this.#amend(question, { afresh: true });
    }

    // By today's ruling, which may have been corrected since he answered.
    markAgain(question, { right, paragraph }) {
      const entry = this.answers.get(question);
      if (!entry) return;
      if (entry.right !== right) this.#amend(question, { right, paragraph, corrected: true });
      else if (entry.paragraph !== paragraph) this.#amend(question, { paragraph });
    }

    reach(chapter, cell) {
      if (this.places.get(chapter)?.cell !== cell || this.latest !== chapter) this.#add(this.places, chapter, { cell });
    }

    // An empty name is kept too, or the old one would come back from another tab.
    sign(name) {
      this.learner = { name, at: after(this.learner?.at ?? 0) };
      this.save();
    }

    // Gives new text to a note as the writer last saw it, and returns the note's id and entry.
    // A tab writes only under ids of its own, so two tabs that change one note at once leave two notes.
    write(id, seen, text) {
      if (!this.#ownNotes.has(id)) {
        if (id) this.erase(id, seen);
        this.#ownNotes.add((id = crypto.getRandomValues(new Uint32Array(3)).join("-")));
        this.#store.protect?.();
      }
      const note = { ...seen, text, at: after(seen.at) };
      this.notes.set(id, note);
      this.#typed++;
      this.save();
      return [id, note];
    }

    // Whatever another tab has added since `seen` stays.
    erase(id, seen) {
      this.#join({ erased: { [id]: { at: seen.at } } });
      this.save();
    }

    // Takes in notes that were cells of a notebook. publish/old_notes.py gives them the same ids, so none comes twice.
    adopt(page, cells, isNote) {
      const notes = {};
      let above = "";
      cells.forEach((cell, begun) => {
        const { id, source: text } = cell;
        if (/^cell-\d+$/.test(id)) above = id;
        else if (isNote(cell) && text.trim()) notes[`${id}-${adler32(text)}`] = { page, cell: above, text, begun, at: 1 };
      });
      this.#join({ notes });
      return this.save();
    }

    get latest() {
      return oldestFirst(this.places).at(-1)?.[0];
    }

    // The answers, oldest first.
    get history() {
      return oldestFirst(this.answers);
    }

    // The notes that say something, in the order in which they were begun.
    get written() {
      return [...this.notes].filter(([, note]) => note.text.trim()).sort(([, a], [, b]) => a.begun - b.begun);
    }

    get hasMuchToLose() {
      const isNew = ([, { at }]) => at > this.#downloaded;
      const lines = this.written.filter(isNew).reduce((sum, [, { text }]) => sum + Math.ceil(text.length / LINE), 0);
      return Boolean(this.#store.protect) && this.history.filter(isNew).length + lines >= MUCH;
    }

    get text() {
      const parts = Object.fromEntries(Object.keys(PARTS).map((part) => [part, byKey(this[part])]));
      const [cleared, downloaded] = [this.#cleared || undefined, this.#downloaded || undefined];
      return JSON.stringify({ casebook_record: FORMAT, learner: this.learner, ...parts, cleared, downloaded });
    }

    async download() {
      await this.save();
      const href = URL.createObjectURL(new Blob([this.text], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: CasebookRecord.FILE }).click();
      this.#downloaded = after(this.history.at(-1)?.[1].at ?? 0);
      return this.save();
    }

    // Adds a record that he has downloaded, whether or not it has been cleared here since.
    load(text) {
      this.#join(parse(text));
      return this.save();
    }

    // Only the time is left, so that another tab drops what it holds and does not write it back.
    async clear() {
      await this.save();
      const answers = this.answers;
      this.#empty(after(this.#cleared));
      await this.replaceDamage();
      if (this.state === "saving") this.#store.forget?.(answers);
    }

    replaceDamage() {
      this.#replacesDamage = true;
      return this.save();
    }

    // Resolves once the store has been read and brought up to date. It never rejects.
    save() {
      // Typing may outrun a server, and one save that is yet to start does for all.
      if (this.#isWaiting) return this.saved;
      this.#isWaiting = true;
      this.saved = Promise.resolve(this.saved).then(async () => {
        this.#isWaiting = false;
        this.state = await this.#store.inTurn(() => this.#exchange()).catch(() => "failing");
        document.documentElement.classList.toggle("casebook-saving", this.state === "saving");
        this.dispatchEvent(new Event("change"));
      });
      return this.saved;
    }

    async #exchange() {
      const stored = await this.#store.read();
      const mayReplace = this.#replacesDamage;
      this.#replacesDamage = false;
      try {
        if (stored !== null) this.#catchUp(parse(stored));
      } catch {
        if (!mayReplace) return "damaged";
      }
      this.#hasRead = true;
      const [text, typed] = [this.text, this.#typed];
      if (stored !== text) await this.#store.write(text);
      this.#typedAndSaved = typed;
      return "saving";
    }

    #catchUp(stored) {
      // All that this tab holds at first was done after any clearing.
      if (!this.#hasRead) this.#cleared = Math.max(this.#cleared, stored.cleared);
      if (stored.cleared > this.#cleared) this.#empty(stored.cleared);
      if (stored.cleared < this.#cleared) return;
      this.#downloaded = Math.max(this.#downloaded, stored.downloaded);
      this.#join(stored);
    }

    #join(other) {
      this.learner = later(this.learner, other.learner);
      for (const part of Object.keys(PARTS)) {
        for (const [key, entry] of Object.entries(other[part] ?? {})) this[part].set(key, later(this[part].get(key), entry));
      }
      for (const [id, note] of this.notes) if (this.erased.get(id)?.at >= note.at) this.notes.delete(id);
    }

    #empty(time) {
      for (const part of Object.keys(PARTS)) this[part] = new Map();
      [this.learner, this.#cleared, this.#downloaded] = [undefined, time, 0];
      this.dispatchEvent(new Event("cleared"));
    }

    #add(map, key, entry) {
      // Later than all that is there, even if another device's clock ran fast.
      map.set(key, { ...entry, at: after(oldestFirst(map).at(-1)?.[1].at ?? 0) });
      this.save();
    }

    // The answer keeps its time, so it never displaces one that was given later.
    #amend(question, fields) {
      const entry = this.answers.get(question);
      this.answers.set(question, { ...entry, ...fields, changed: after(entry.changed ?? 0) });
      this.save();
    }
  };
}
