// The learner's notes on one page: plain text, kept in his record as he types. It serves the plain pages too.
"use strict";
// `cells` gives each cell's id and node. Returns `begin`, which opens a new note under a cell, and `draw`.
globalThis.showNotes = (record, page, words, cells) => {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const boxes = new Set();

  // A later edition may have dropped the cell, and a plain page leaves some out.
  function nodeOf(cell) {
    const number = (id) => Number(id.replace("cell-", ""));
    const all = cells().filter(([id]) => number(id) >= 0).sort(([a], [b]) => number(a) - number(b));
    return (all.findLast(([id]) => number(id) <= number(cell)) ?? all[0])?.[1];
  }

  function fit({ field }) {
    field.rows = Math.max(2, field.value.split("\n").length);
  }

  function open(id, note) {
    const field = make("textarea", { value: note.text });
    const label = make("label", { textContent: words.note });
    const erase = make("button", { type: "button", textContent: words.erase });
    const node = make("div", { className: "casebook-note" });
    const box = { id, note, node, field };
    label.append(field);
    node.append(label, make("p", { className: "casebook-unsaved", textContent: words.note_unsaved }), erase);
    // Jupyter would take his keys for its shortcuts, and show its own menu in place of Paste.
    node.dataset.lmSuppressShortcuts = node.dataset.jpSuppressContextMenu = "";
    node.onkeydown = (event) => event.stopPropagation();
    field.oninput = () => {
      [box.id, box.note] = record.write(box.id, box.note, field.value);
      fit(box);
    };
    erase.onclick = () => {
      if (field.value.trim() && !confirm(words.erase_sure)) return;
      if (box.id) record.erase(box.id, box.note);
      close(box);
    };
    boxes.add(box);
    return box;
  }

  function close(box) {
    box.node.remove();
    boxes.delete(box);
  }

  function draw() {
    const isGone = ({ id }) => id && !record.notes.has(id);
    for (const [id, note] of record.written.filter(([, each]) => each.page === page)) {
      // A note that another tab has changed comes back under another id.
      const box =
        [...boxes].find((each) => each.id === id) ??
        [...boxes].find((each) => isGone(each) && each.note.begun === note.begun) ??
        open(id, note);
      box.id = id;
    }
    for (const box of boxes) {
      if (isGone(box)) close(box);
      else show(box);
    }
  }

  function show(box) {
    box.note = record.notes.get(box.id) ?? box.note;
    if (box.field.value !== box.note.text) box.field.value = box.note.text;
    fit(box);
    const home = nodeOf(box.note.cell);
    if (box.node.parentElement !== home) home?.append(box.node);
  }

  function begin(cell) {
    const box = open(undefined, { page, cell, text: "", begun: Date.now(), at: 0 });
    show(box);
    box.node.scrollIntoView({ block: "center" });
    box.field.focus();
  }

  record.addEventListener("change", draw);
  draw();
  return { begin, draw };
};
