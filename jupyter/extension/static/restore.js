// The way back to a whole chapter.
import "./catalogue.js";
import { isLesson } from "./guard.js";

// The package installs the lessons beside this extension, where the server hands them out.
const ORIGINALS = new URL("../../casebook-lessons/", import.meta.url);
const PUBLISHED = new URL("../files/", location.href);

const joined = (lines) => (Array.isArray(lines) ? lines.join("") : lines);
const sources = (cells) => JSON.stringify(cells.map(({ source }) => source));

async function original(path, folder) {
  const [lang, name] = path.split("/").slice(-2).map(encodeURIComponent);
  const get = (each) => fetch(new URL(`${each}/${name}`, folder), { cache: "no-cache" });
  const own = await get(lang);
  const { cells } = await (own.status === 404 && Object.hasOwn(CASEBOOK_WORDS, lang) ? await get("en") : own).json();
  for (const cell of cells) {
    cell.source = joined(cell.source);
    if (cell.cell_type === "code") cell.metadata.trusted = true; // Keeps the saved cases' styles.
    for (const { data = {} } of cell.outputs ?? []) for (const kind in data) data[kind] = joined(data[kind]);
  }
  return cells;
}

// Each follows the lesson cell that it followed before, or the nearest one above that is still there.
function withOwnCells(lesson, present) {
  const groups = [[], ...lesson.map((cell) => [cell])];
  let place = 0;
  for (const cell of present) {
    if (isLesson(cell)) place = lesson.findIndex(({ id }) => id === cell.id) + 1 || place;
    else if (joined(cell.source).trim()) groups[place].push(cell);
  }
  return groups.flat();
}

function lay(model, cells) {
  model.fromJSON({ ...model.toJSON(), cells });
  model.sharedModel.clearUndoHistory();
}

export async function restoreFile({ context, model }) {
  lay(model, withOwnCells(await original(context.path, ORIGINALS), model.toJSON().cells));
  await context.save();
}

export async function restorePublished({ context, model }) {
  lay(model, await original(context.path, PUBLISHED));
}

// On the static site a saved notebook would hide every later edition, so the lesson is always the published one.
// Resolves to false for a notebook that was never published, such as the learner's own copy.
export async function keepPublished({ context, model }) {
  const lesson = await original(context.path, PUBLISHED).catch(() => null);
  if (!lesson) return false;
  if (sources(lesson) !== sources(model.toJSON().cells)) lay(model, lesson);
  model.dirty = false;
  model.contentChanged.connect(() => queueMicrotask(() => {
    // Shift+Enter adds a cell, and nothing that he wrote in it would be kept.
    const added = model.sharedModel.cells.findIndex((cell) => !isLesson(cell));
    if (added >= 0) model.sharedModel.deleteCell(added);
    model.dirty = false;
  }));
  return true;
}
