// Joins a lesson in Jupyter to the learner's record.
import "./catalogue.js";
import "./record.js";
import "./stores.js";
import "./progress.js";
import "./notes.js";
import { isHarmless } from "./calls.js";
import { isLesson } from "./guard.js";

// The path of the static site's top folder, from one of its live pages.
export const SITE = new URL("../../", location.href).pathname;

let record;

export const showsProgress = (cell) => isHarmless(cell) && /^casebook\.progress\(/m.test(cell.model.sharedModel.getSource());

const nameOf = ({ context }) => context.path.split("/").at(-1).replace(/\.ipynb$/, "");
const cellsOf = ({ content }) => content.widgets.map((cell) => [cell.model.id, cell.node]);

// A numbered name stands for the mark in a learner's older copy. What Jupyter's Duplicate makes is no chapter.
function chapterOf(panel) {
  const name = nameOf(panel);
  const isChapter = name === panel.model.getMetadata("casebook").chapter || /^(?!00)\d\d-[\w-]+(?<!-Copy\d+)$/.test(name);
  return isChapter ? name : undefined;
}

// A copy of a lesson shows that lesson's notes.
const pageOf = (panel) => panel.model.getMetadata("casebook").chapter ?? nameOf(panel).replace(/-Copy\d+$/, "");

// Resolves to the place reached. `onCleared` is to draw the cases afresh.
export async function remember(panel, app, onCleared) {
  if (!record) {
    const onSite = panel.model.getMetadata("casebook").site;
    record = onSite ? CasebookRecord.onSite(SITE) : CasebookRecord.onServer(app.serviceManager.contents);
    showProgress(record);
  }
  record.addEventListener("cleared", () => {
    if (!panel.isDisposed) onCleared(panel.content.widgets.filter((cell) => !showsProgress(cell)));
  });
  const chapter = chapterOf(panel);
  if (chapter) followReader(record, chapter, panel.content.node, () => cellsOf(panel));
  await record.saved;
  return record.places.get(chapter)?.cell;
}

// On a start page. The links are read from the panel's text, which is there long before the kernel.
export function offerCarryOn(panel, lang, follow) {
  const drawnIn = (cell) => {
    const html = cell?.model.outputs.toJSON().find((output) => output.data)?.data["text/html"];
    return html && new DOMParser().parseFromString([html].flat().join(""), "text/html");
  };
  const saved = drawnIn(panel.content.widgets.find(showsProgress));
  if (!saved) return;
  const top = carryOn(record, saved, lang);
  top.querySelector("a").onclick = (event) => {
    event.preventDefault();
    const [file, cell] = event.target.getAttribute("href").slice("./".length).split("#");
    follow(panel.context.path.replace(/[^/]*$/, () => decodeURIComponent(file)), cell);
  };
  // Restoring the chapter makes every cell anew.
  const place = () => panel.content.widgets[0]?.ready.then(() => panel.content.widgets[0].node.prepend(top));
  panel.model.cells.changed.connect(() => queueMicrotask(place));
  place();
}

// Returns a function that opens a new note under what the learner is reading: the selected cell may be pages away.
export function keepNotes(panel, words) {
  const { content: notebook, model } = panel;
  const notes = showNotes(record, pageOf(panel), words, () => (panel.isDisposed ? [] : cellsOf(panel)));
  model.cells.changed.connect(() => queueMicrotask(notes.draw));
  return () => {
    const { top, bottom } = notebook.node.getBoundingClientRect();
    const edge = (cell) => cell.node.getBoundingClientRect();
    const cells = notebook.widgets.filter((cell) => isLesson(cell.model) && edge(cell).height > 0);
    const active = cells.slice(1).find((cell) => cell === notebook.activeCell && edge(cell).bottom > top && edge(cell).top < bottom);
    const middle = cells.findLast((cell) => edge(cell).top < (top + bottom) / 2);
    notes.begin((active ?? middle ?? cells[0]).model.id);
  };
}

// Text that was added to a lesson as a cell becomes a note. A cell of code, or one with a picture, stays as it is.
export async function adoptNotes(panel) {
  const { context, model } = panel;
  const isNote = (cell) => !isLesson(cell) && cell.cell_type !== "code" && !Object.keys(cell.attachments ?? {}).length;
  const cells = model.toJSON().cells;
  if (!cells.some(isLesson) || !cells.some(isNote)) return;
  await record.adopt(pageOf(panel), cells, isNote);
  if (record.state !== "saving") return;
  for (const { id, source } of cells.filter(isNote)) {
    const index = model.sharedModel.cells.findIndex((cell) => cell.id === id && cell.getSource() === source);
    if (index >= 0) model.sharedModel.deleteCell(index);
  }
  model.sharedModel.clearUndoHistory();
  await context.save();
}

function hear(_, { content: { data: { question, entry, mark } } }) {
  if (entry) record.answer(question, entry);
  else record.markAgain(question, mark);
}

// Tells the kernel what has been answered and which part of the page a link asked for, and listens for more.
export async function connect(kernel, linked = "") {
  await record.saved;
  kernel.registerCommTarget("casebook.record", hear);
  // A JSON string is a Python string too, whatever is in it.
  const given = [JSON.stringify(record.history), linked].map((text) => JSON.stringify(text));
  const code = `__import__("casebook.course.record").course.record.RECORD.connect(${given})`;
  await kernel.requestExecute({ code, silent: true, store_history: false, stop_on_error: false }).done;
}
