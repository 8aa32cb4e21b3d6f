// The learner's notes, and the way back to a whole chapter that keeps them.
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

async function original(path) {
  const name = path.split("/").slice(-2).map(encodeURIComponent).join("/");
  const response = await fetch(new URL(name, ORIGINALS), { cache: "no-store" });
  const { cells } = await response.json();
  for (const cell of cells) {
    cell.source = joined(cell.source);
    if (cell.cell_type === "code") cell.metadata.trusted = true; // Keeps the saved cases' styles.
    for (const { data = {} } of cell.outputs ?? []) for (const kind in data) data[kind] = joined(data[kind]);
  }
  return cells;
}

// Each note follows the lesson cell that it followed before. A newer edition may have renumbered that cell.
function withNotes(lesson, present) {
  const groups = [[], ...lesson.map((cell) => [cell])];
  let place = 0;
  for (const cell of present) {
    if (isLesson(cell)) {
      const same = lesson.findIndex(({ source }, index) => index >= place && source === joined(cell.source));
      place = same + 1 || Math.min(place + 1, lesson.length);
    } else if (joined(cell.source).trim()) groups[place].push(cell);
  }
  return groups.flat();
}

async function restore({ context, model }) {
  const lesson = await original(context.path);
  const notebook = model.toJSON();
  model.fromJSON({ ...notebook, cells: withNotes(lesson, notebook.cells) });
  model.sharedModel.clearUndoHistory();
  await context.save();
}

export function offerNotes(panel, words, onRestored) {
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
      status.textContent = words.notRestored;
    }
    restoring.disabled = false;
  });
  const bar = element("div", { className: "casebook-bar" });
  bar.append(button(words.write, () => writeNote(panel)), restoring, status);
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
}
