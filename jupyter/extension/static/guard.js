// Keeps a lesson's cells as they were written. The learner's own cells stay free.

// `casebook build` numbers a lesson's cells. Jupyter gives any other cell a random id, even a pasted one.
export const isLesson = ({ id }) => /^cell-\d+$/.test(id);

// Jupyter's own locks let some of these through, and answer others with a dialog.
const HARMS_SELECTION = new RegExp(
  "^notebook:(cut-cell|delete-cell|change-cell-to|merge-cell|split-cell|paste-and-replace|make-cell-editable|" +
    "hide-cell|clear-cell-output|toggle-cell-outputs|toggle-render-side|(enable|toggle)-output-scrolling)",
);
const HARMS_ALL = /^notebook:(hide-all-cell|clear-all-cell|.*collapse)/;
// Typing beside a case would otherwise litter the page with empty cells.
const LITTERS = /^notebook:(insert-|paste-cell)/;
const NEIGHBOUR = { "notebook:merge-cell-above": -1, "notebook:merge-cell-below": 1 };

function harms(command, args, notebook) {
  const stray = LITTERS.test(command) && args?._luminoEvent?.type === "keybinding";
  if (!stray && !HARMS_SELECTION.test(command)) return HARMS_ALL.test(command);
  const neighbour = notebook.widgets[notebook.activeCellIndex + NEIGHBOUR[command]];
  return notebook.widgets.some(
    (cell) => isLesson(cell.model) && (cell === neighbour || notebook.isSelectedOrActive(cell)),
  );
}

// Keys, menus and toolbars all come through here, and Jupyter has no hook that can refuse a command.
export function guardCommands({ commands, shell }) {
  const execute = commands.execute.bind(commands);
  commands.execute = (command, args) => {
    const panel = shell.currentWidget;
    const refused = panel?.hasClass("casebook-course") && harms(command, args, panel.content);
    return refused ? Promise.resolve() : execute(command, args);
  };
}

function mark(cell) {
  const lesson = isLesson(cell.model);
  cell.toggleClass("casebook-lesson", lesson);
  for (const key of ["editable", "deletable"]) {
    if (lesson) cell.model.setMetadata(key, false);
    else if (cell.model.getMetadata(key) === false) cell.model.deleteMetadata(key); // Copied from the lesson.
  }
  if (!lesson) return;
  // What was saved folded away could not be opened again.
  if (cell.model.type === "code") cell.outputHidden = false;
  else cell.inputHidden = false;
  if (cell.headingCollapsed) cell.headingCollapsed = false;
}

export function guardCells({ content: notebook, model }) {
  const wasDirty = model.dirty;
  notebook.widgets.forEach(mark);
  model.sharedModel.clearUndoHistory();
  model.dirty = wasDirty;
  model.cells.changed.connect(() => queueMicrotask(() => notebook.widgets.forEach(mark)));

  // Dragging a cell is not a command.
  const move = notebook.moveCell.bind(notebook);
  notebook.moveCell = (from, to, count = 1) => {
    if (!notebook.widgets.slice(from, from + count).some((cell) => isLesson(cell.model))) move(from, to, count);
  };
}
