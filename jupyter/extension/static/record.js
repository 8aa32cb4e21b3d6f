// A learner's answers and places, for the plain pages and for Jupyter. docs/learner.md gives the format.
// It is no module, since a page opened from a disk may not load one.
"use strict";
globalThis.CasebookRecord = class CasebookRecord extends EventTarget {
  static FORMAT = 1;
  static FILE = "casebook-record.json";
  static LARGEST = 5e6;

  // A store reads a text, or null if it has none, and writes one. Either may throw.
  static inBrowser = {
    read: () => localStorage.getItem(CasebookRecord.FILE),
    write: (text) => localStorage.setItem(CasebookRecord.FILE, text),
  };

  answers = new Map();
  places = new Map();
  // His name and when he gave it. A record need have none.
  learner;
  // "saving", "failing", or "damaged" for a stored text that cannot be read and so is left alone.
  state = "failing";
  #store;

  constructor(store) {
    super();
    this.#store = store;
    this.save();
    // Another tab may have added to it meanwhile.
    for (const kind of ["focus", "pageshow"]) addEventListener(kind, () => this.save());
  }

  answer(question, entry) {
    this.#note(this.answers, question, entry);
  }

  // The answer still counts, but the question is put afresh.
  setAgain(question) {
    if (this.answers.has(question)) this.answer(question, { ...this.answers.get(question), again: true });
  }

  reach(chapter, cell) {
    if (this.places.get(chapter)?.cell !== cell || this.latest !== chapter) this.#note(this.places, chapter, { cell });
  }

  // An empty name is kept too, or the old one would come back from another tab.
  sign(name) {
    this.learner = { name, at: Math.max(Date.now(), (this.learner?.at ?? 0) + 1) };
    this.save();
  }

  get latest() {
    return CasebookRecord.#inOrder(this.places).at(-1)?.[0];
  }

  // The answers, oldest first.
  get history() {
    return CasebookRecord.#inOrder(this.answers);
  }

  get text() {
    const [answers, places] = [this.answers, this.places].map(Object.fromEntries);
    return JSON.stringify({ casebook_record: CasebookRecord.FORMAT, learner: this.learner, answers, places });
  }

  // Adds another record to this one; of two names, or two answers to a question, the later stands.
  // A RangeError means a newer format.
  merge(text) {
    const { casebook_record: format, learner, answers, places } = JSON.parse(text);
    if (format > CasebookRecord.FORMAT) throw new RangeError("a newer format");
    const words = (...values) => values.every((value) => typeof value === "string");
    const isAnswer = ({ at, tricks, transferred, law, paragraph, right }) =>
      [at, tricks === null ? 0 : tricks, transferred].every(Number.isInteger) && words(law, paragraph) && typeof right === "boolean";
    const isPlace = ({ at, cell }) => Number.isInteger(at) && words(cell);
    const isNamedWell = learner === undefined || (Number.isInteger(learner.at) && words(learner.name));
    if (format !== 1 || !isNamedWell || !Object.values(answers).every(isAnswer) || !Object.values(places).every(isPlace)) {
      throw new TypeError("not a record");
    }
    if (learner && !(this.learner?.at >= learner.at)) this.learner = learner;
    for (const [own, other] of [[this.answers, answers], [this.places, places]]) {
      for (const [key, entry] of Object.entries(other)) if (!(own.get(key)?.at >= entry.at)) own.set(key, entry);
    }
  }

  // Resolves once the store has been read and brought up to date. It never rejects.
  save(overDamage = false) {
    this.saved = Promise.resolve(this.saved).then(async () => {
      this.state = await this.#exchange(overDamage).catch(() => "failing");
      document.documentElement.classList.toggle("casebook-saving", this.state === "saving");
      this.dispatchEvent(new Event("change"));
    });
    return this.saved;
  }

  async #exchange(overDamage) {
    const stored = await this.#store.read();
    try {
      if (stored !== null) this.merge(stored);
    } catch {
      if (!overDamage) return "damaged";
    }
    if (stored !== this.text) await this.#store.write(this.text);
    return "saving";
  }

  #note(map, key, entry) {
    // Later than all that is there, even if another device's clock ran fast.
    const at = [...map.values()].reduce((latest, each) => Math.max(latest, each.at + 1), Date.now());
    map.set(key, { ...entry, at });
    this.save();
  }

  static #inOrder(map) {
    return [...map].sort(([, a], [, b]) => a.at - b.at);
  }
};
