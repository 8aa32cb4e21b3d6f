// Fills in the panel that course/progress.py drew. Like record.js, it serves the plain pages too.
"use strict";
globalThis.showProgress = (record) => customElements.define("casebook-progress", class extends HTMLElement {
  #all = (selector) => [...this.querySelectorAll(selector)];
  #draw = () => {
    const { answers, places } = record;
    const score = (row, entries, total = entries.length) => {
      row.lastElementChild.textContent = `${entries.filter((entry) => entry?.right).length} / ${total}`;
      row.hidden = !total;
    };
    for (const row of this.#all("[data-questions]")) score(row, JSON.parse(row.dataset.questions).map((each) => answers.get(each)));
    for (const [kind, start] of [["practice", "practice/"], ["series", "at_the_table/"]]) {
      const entries = [...answers].filter(([question]) => question.startsWith(start)).map(([, entry]) => entry);
      score(this.querySelector(`[data-${kind}]`), entries);
      this.querySelector(`[data-missed-${kind}]`).hidden = entries.every((entry) => entry.right);
    }
    for (const row of this.#all("[data-paragraph]")) {
      score(row, [...answers.values()].filter((entry) => entry.paragraph === row.dataset.paragraph));
    }
    for (const item of this.#all("[data-missed]")) item.hidden = answers.get(item.dataset.missed)?.right !== false;
    for (const item of this.#all("[data-latest]")) item.hidden = item.dataset.latest !== record.latest;
    for (const link of this.#all("[data-place]")) link.hash = places.get(link.dataset.place)?.cell ?? "";
    const begun = answers.size + places.size > 0;
    for (const section of this.#all("[data-section]")) section.hidden = !begun || !section.querySelector(":is(tr, li):not([hidden])");
    this.querySelector("[data-empty]").hidden = begun;
    this.querySelector("[data-damaged]").hidden = record.state !== "damaged";
    // Only if it differs, so as not to disturb his typing. A lesson saved by an older casebook has no field.
    const name = record.learner?.name ?? "";
    for (const field of this.#all("[data-name]")) if (field.value !== name) field.value = name;
    this.hidden = false;
  };

  connectedCallback() {
    record.addEventListener("change", this.#draw);
    record.saved.then(this.#draw);
    this.onclick = ({ target }) => this[target.dataset.do]?.();
    this.oninput = ({ target }) => record.sign(target.value);
    // Before Jupyter, which follows the link itself.
    this.addEventListener("click", this.#setAgain, true);
  }

  disconnectedCallback() {
    record.removeEventListener("change", this.#draw);
  }

  #setAgain = ({ target }) => target.closest("a") && record.setAgain(target.closest("[data-missed]")?.dataset.missed);

  download() {
    const href = URL.createObjectURL(new Blob([record.text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: CasebookRecord.FILE }).click();
  }

  load() {
    const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
    picker.onchange = async () => {
      let note = "loaded";
      try {
        if (picker.files[0].size > CasebookRecord.LARGEST) throw new TypeError("too large");
        record.merge(await picker.files[0].text());
        await record.save();
      } catch (error) {
        note = error instanceof RangeError ? "newer" : "refused";
      }
      for (const each of this.#all("[data-note]")) each.hidden = each.dataset.note !== note;
    };
    picker.click();
  }

  replace() {
    record.save(true);
  }
});

// Notes the cell at the top of the screen, once the reader has stopped scrolling.
globalThis.followReader = (record, chapter, scroller, cells) => {
  let timer;
  const note = () => {
    const line = (scroller.getBoundingClientRect?.().top ?? 0) + 80;
    const [id] = cells().find(([, node]) => node.getBoundingClientRect().bottom > line) ?? [];
    if (id) record.reach(chapter, id);
  };
  scroller.addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(note, 400);
  }, true);
};
