// Fills in the panel that course/progress.py drew. Like record.js, it serves the plain pages too.
"use strict";
{
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  // An element that is drawn again whenever the record changes.
  const following = (record) => class extends HTMLElement {
    #draw = () => this.draw();

    connectedCallback() {
      record.addEventListener("change", this.#draw);
      record.saved.then(this.#draw);
    }

    disconnectedCallback() {
      record.removeEventListener("change", this.#draw);
    }
  };

  const panel = (record) => class extends following(record) {
    #all = (selector) => [...this.querySelectorAll(selector)];

    connectedCallback() {
      super.connectedCallback();
      record.saved.then(() => this.#markAgain());
      this.onclick = ({ target }) => this[target.dataset.do]?.();
      this.oninput = ({ target }) => record.sign(target.value);
    }

    draw() {
      const { answers, places, written } = record;
      this.#drawScores();
      for (const item of this.#all("[data-missed]")) item.hidden = answers.get(item.dataset.missed)?.right !== false;
      for (const item of this.#all("[data-corrected]")) {
        const entry = answers.get(item.dataset.corrected);
        item.hidden = !entry?.corrected;
        for (const mark of item.querySelectorAll("[data-right]")) mark.hidden = mark.dataset.right !== String(entry?.right);
      }
      for (const link of this.#all("[data-questions] [data-place]")) link.hash = places.get(link.dataset.place)?.cell ?? "";
      this.#drawNotes(written);
      const begun = answers.size + places.size + written.length > 0;
      for (const section of this.#all("[data-section]")) section.hidden = !begun || !section.querySelector(":is(tr, li):not([hidden])");
      this.querySelector("[data-empty]").hidden = begun;
      this.querySelector("[data-damaged]").hidden = record.state !== "damaged";
      // Only if it differs, so as not to disturb his typing. A lesson saved by an older casebook has no field.
      const name = record.learner?.name ?? "";
      for (const field of this.#all("[data-name]")) if (field.value !== name) field.value = name;
      this.hidden = false;
    }

    #drawScores() {
      const { answers, places } = record;
      const score = (row, entries) => {
        row.lastElementChild.textContent = `${entries.filter((entry) => entry?.right).length} / ${entries.length}`;
        row.hidden = !entries.length;
      };
      for (const row of this.#all("[data-questions]")) {
        const entries = JSON.parse(row.dataset.questions).map((each) => answers.get(each));
        score(row, entries);
        if (entries.some(Boolean)) continue;
        const isOpened = places.has(row.querySelector("[data-place]").dataset.place);
        row.lastElementChild.textContent = isOpened ? this.dataset.begun : "";
      }
      for (const [kind, start] of [["practice", "practice/"], ["series", "at_the_table/"]]) {
        const entries = [...answers].filter(([question]) => question.startsWith(start)).map(([, entry]) => entry);
        score(this.querySelector(`[data-${kind}]`), entries);
        this.querySelector(`[data-missed-${kind}]`).hidden = entries.every((entry) => entry.right);
      }
      for (const row of this.#all("[data-paragraph]")) {
        score(row, [...answers.values()].filter((entry) => entry.paragraph === row.dataset.paragraph));
      }
    }

    // All of them, so that one on a page which the course has dropped can still be read.
    #drawNotes(written) {
      const titles = new Map(this.#all("[data-questions] [data-place]").map((link) => [link.dataset.place, link.text]));
      const items = written.map(([, { page, text }]) => {
        const item = make("li", { textContent: text });
        if (titles.has(page)) item.prepend(make("b", { textContent: `${titles.get(page)}\n` }));
        return item;
      });
      this.querySelector("[data-notes]")?.replaceChildren(...items);
    }

    // Each key is a `Key` of course/marking.py.
    #markAgain() {
      for (const [question, { results, laws, paragraph }] of Object.entries(JSON.parse(this.dataset.keys ?? "{}"))) {
        if (!record.answers.has(question)) continue;
        const { tricks, transferred, law } = record.answers.get(question);
        const isResult = ([due, moved]) => due === tricks && (due === null || moved === transferred);
        const right = results.some(isResult) && laws.includes(law);
        record.markAgain(question, { right, paragraph: right ? law : paragraph });
      }
    }

    #tell(note) {
      for (const each of this.#all("[data-note]")) each.hidden = each.dataset.note !== note;
    }

    download() {
      record.download();
    }

    load() {
      const picker = make("input", { type: "file", accept: ".json" });
      picker.onchange = async () => {
        try {
          if (picker.files[0].size > CasebookRecord.LARGEST) throw new TypeError("too large");
          await record.load(await picker.files[0].text());
        } catch (error) {
          return this.#tell(error instanceof RangeError ? "newer" : "refused");
        }
        this.#markAgain();
        this.#tell("loaded");
      };
      picker.click();
    }

    replace() {
      record.replaceDamage();
    }

    clear() {
      this.#tell();
      this.querySelector("[data-sure]").hidden = false;
      this.querySelector("[data-do=keep]").focus();
    }

    keep() {
      this.querySelector("[data-sure]").hidden = true;
      this.querySelector("[data-do=clear]").focus();
    }

    async clear_now() {
      this.keep();
      await record.clear();
      this.#tell(record.state === "saving" ? "cleared" : "not_cleared");
    }
  };

  const reminder = (record, wordsAt) => class extends following(record) {
    draw() {
      if (!record.hasMuchToLose) return this.replaceChildren();
      if (this.firstChild) return;
      const words = wordsAt(this);
      const button = make("button", { type: "button", textContent: words.download, onclick: () => record.download() });
      this.append(make("p", { textContent: words.much_to_lose }), button);
    }
  };

  globalThis.showProgress = (record) => {
    const wordsAt = (node) => CASEBOOK_WORDS[node.closest("[lang]")?.lang] ?? CASEBOOK_WORDS.en;
    customElements.define("casebook-progress", panel(record));
    customElements.define("casebook-reminder", reminder(record, wordsAt));
    // On the window, since a live page follows the link itself and lets the click go no further.
    addEventListener("click", ({ target }) => {
      record.setAgain(target.closest?.("casebook-progress [data-missed] a")?.parentElement.dataset.missed);
    }, true);
  };

  // What a start page opens with: the way back to the place reached, by a link that the panel `drawn` holds.
  globalThis.carryOn = (record, drawn, lang) => {
    const [top, link] = [make("div", { className: "casebook-top", lang }), make("a", { className: "cb-go", hidden: true })];
    const draw = () => {
      const links = [...drawn.querySelectorAll("[data-latest] a")];
      const wanted = links.find((each) => each.dataset.place === record.latest);
      if (wanted) {
        link.textContent = wanted.textContent;
        link.href = `./${wanted.getAttribute("href").split("#")[0]}#${encodeURIComponent(record.places.get(record.latest).cell)}`;
      }
      link.hidden = !wanted;
    };
    record.addEventListener("change", draw);
    draw();
    top.append(link, make("casebook-reminder"));
    return top;
  };

  // Notes the cell at the top of the screen, once the reader has stopped scrolling.
  globalThis.followReader = (record, chapter, scroller, cells) => {
    let timer;
    // A page that is redrawn for a cleared record may scroll with nobody there.
    let isAway = false;
    record.addEventListener("cleared", () => (isAway = true));
    for (const kind of ["wheel", "pointerdown", "keydown"]) addEventListener(kind, () => (isAway = false), true);
    const note = () => {
      const line = (scroller.getBoundingClientRect?.().top ?? 0) + 80;
      const [id] = cells().find(([, node]) => node.getBoundingClientRect().bottom > line) ?? [];
      if (id && !isAway) record.reach(chapter, id);
    };
    scroller.addEventListener("scroll", () => {
      clearTimeout(timer);
      timer = setTimeout(note, 400);
    }, true);
  };
}
