// The learner's notes, and the way back to a whole chapter that keeps them.
import { CATALOGUE } from "./catalogue.js";
import { button, element } from "./element.js";
import { isLesson } from "./guard.js";

// The package installs the lessons beside this extension, where the server hands them out.
const ORIGINALS = new URL("../../casebook-lessons/", import.meta.url);
const SHOW_RESTORED = 6000;

const joined = (lines) => (Array.isArray(lines) ? lines.join("") : lines);

// The note goes under what the learner is reading: the selected cell may be pages away.
async function writeNote({ content: notebook, model }) {
  const { top, bottom } = notebook.node.getBoundingClientRect();
  const edges = notebook.widgets.map(({ node }) => node.getBoundingClientRect());
  const active = edges[notebook.activeCellIndex];
  const chosen = notebook.activeCellIndex > 0 && active.bottom > top && active.top < bottom;
  const middle = edges.findLastIndex((edge) => edge.height > 0 && edge.top < (top + bottom) / 2);
  const index = (chosen ? notebook.activeCellIndex : middle) + 1;
  model.sharedModel.insertCell(index, { cell_type: "markdown" });
  notebook.deselectAll();
  notebook.activeCellIndex = index;
  const note = notebook.activeCell;
  await notebook.scrollToItem(index, "center");
  await note.ready;
  note.rendered = false;
  notebook.mode = "edit";
  note.editor.focus();
}

async function original(path, folder = ORIGINALS) {
  const [lang, name] = path.split("/").slice(-2).map(encodeURIComponent);
  const get = (each) => fetch(new URL(`${each}/${name}`, folder), { cache: "no-cache" });
  const own = await get(lang);
  const { cells } = await (own.status === 404 && Object.hasOwn(CATALOGUE, lang) ? await get("en") : own).json();
  for (const cell of cells) {
    cell.source = joined(cell.source);
    if (cell.cell_type === "code") cell.metadata.trusted = true; // Keeps the saved cases' styles.
    for (const { data = {} } of cell.outputs ?? []) for (const kind in data) data[kind] = joined(data[kind]);
  }
  return cells;
}

// Each note follows the lesson cell that it followed before, or the nearest one above that is still there.
function withNotes(lesson, present) {
  const groups = [[], ...lesson.map((cell) => [cell])];
  let place = 0;
  for (const cell of present) {
    if (isLesson(cell)) place = lesson.findIndex(({ id }) => id === cell.id) + 1 || place;
    else if (joined(cell.source).trim()) groups[place].push(cell);
  }
  return groups.flat();
}

function lay(model, lesson, present) {
  model.fromJSON({ ...model.toJSON(), cells: withNotes(lesson, present) });
  model.sharedModel.clearUndoHistory();
}

async function restoreFile({ context, model }) {
  lay(model, await original(context.path), model.toJSON().cells);
  await context.save();
}

// The cells without their outputs. The lesson's are there only to say where each note belongs.
const outline = (model) =>
  [...model.cells].map(({ id, type, sharedModel }) => ({
    id,
    cell_type: type,
    source: sharedModel.getSource(),
    metadata: {},
    ...(type === "code" && { outputs: [], execution_count: null }),
  }));
const sources = (cells) => JSON.stringify(cells.map(({ source }) => source));
const notesIn = (cells) => cells.filter((cell) => !isLesson(cell) && cell.source.trim());

// On the static site a saved notebook would hide every later edition. So the lesson is always the published one,
// and the notes are stored apart. Returns the way to restore the chapter, or nothing if notes cannot be kept.
export async function keepNotesInBrowser({ context, model }, onLost) {
  const files = new URL("../files/", location.href);
  const key = `casebook notes ${files.pathname}${context.path}`;
  let stored, lesson;
  try {
    stored = JSON.parse(localStorage.getItem(key));
    lesson = await original(context.path, files);
  } catch {
    return; // Storage is blocked, or this is the learner's own copy under another name.
  }
  const present = stored ?? outline(model);
  if (sources(withNotes(lesson, present)) !== sources(outline(model))) lay(model, lesson, present);
  model.dirty = false;

  // Written only when a note changes, so that merely reading in a second tab loses nothing.
  let last = sources(notesIn(outline(model)));
  const store = () => {
    const cells = outline(model);
    try {
      if (sources(notesIn(cells)) !== last) localStorage.setItem(key, JSON.stringify(cells));
      [last, model.dirty] = [sources(notesIn(cells)), false];
    } catch {
      onLost();
    }
  };
  model.contentChanged.connect(() => queueMicrotask(store));
  return async () => lay(model, await original(context.path, files), outline(model));
}

// Returns the place in the bar where a button says how it fared.
export function offerNotes(panel, words, onRestored, restore = restoreFile) {
  const status = element("span", { role: "status" });
  const restoring = button(words.restore, async () => {
    [restoring.disabled, status.textContent] = [true, ""];
    try {
      await restore(panel);
      status.textContent = words.restored;
      setTimeout(() => (status.textContent = ""), SHOW_RESTORED);
      onRestored();
    } catch (error) {
      console.warn("casebook:", error);
      status.textContent = words.not_restored;
    }
    restoring.disabled = false;
  });
  const bar = element("div", { className: "casebook-bar" });
  bar.append(button(words.write, () => writeNote(panel)), ...(restore ? [restoring] : []), status);
  panel.toolbar.node.prepend(bar);

  for (const key of ["note", "writing"]) panel.node.style.setProperty(`--casebook-${key}`, JSON.stringify(words[key]));
  const erase = button(words.erase, () => panel.model.sharedModel.deleteCell(panel.content.activeCellIndex));
  // Jupyter would move the focus, and with it the button, between the press and the release.
  erase.onmousedown = (event) => event.preventDefault();
  panel.content.activeCellChanged.connect((notebook, active) => {
    erase.remove();
    if (active?.model?.type === "markdown" && !isLesson(active.model)) {
      active.ready.then(() => active === notebook.activeCell && active.node.append(erase));
    }
    // Nobody should have to know Shift+Enter.
    for (const cell of notebook.widgets) if (cell !== active && cell.rendered === false) cell.rendered = true;
  });
  return status;
}
