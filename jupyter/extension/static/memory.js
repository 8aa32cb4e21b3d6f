// Joins a lesson in Jupyter to the learner's record.
import "./record.js";
import "./progress.js";
import { isHarmless } from "./calls.js";

// A file, since the browser's own storage would be lost whenever the server came back on another port.
const onServer = ({ contents }) => ({
  read: () => contents.get(CasebookRecord.FILE, { type: "file", format: "text", content: true }).then(
    (file) => file.content,
    (error) => (error.response?.status === 404 ? null : Promise.reject(error)),
  ),
  write: (content) => contents.save(CasebookRecord.FILE, { type: "file", format: "text", content }),
});

let record;

export const showsProgress = (cell) => isHarmless(cell) && /^casebook\.progress\(/m.test(cell.model.sharedModel.getSource());

export function remember(panel, app, onSite) {
  if (!record) showProgress((record = new CasebookRecord(onSite ? CasebookRecord.inBrowser : onServer(app.serviceManager))));
  const cells = () => panel.content.widgets.map((cell) => [cell.model.id, cell.node]);
  // A numbered name stands for the mark in a learner's older copy. What Jupyter's Duplicate makes is no chapter.
  const chapter = () => {
    const name = panel.context.path.split("/").at(-1).replace(/\.ipynb$/, "");
    const isChapter = name === panel.model.getMetadata("casebook").chapter || /^(?!00)\d\d-[\w-]+(?<!-Copy\d+)$/.test(name);
    return isChapter ? name : undefined;
  };
  if (chapter()) followReader(record, chapter(), panel.content.node, cells);
  return record.saved.then(() => record.places.get(chapter())?.cell);
}

const hear = (_, { content: { data } }) => record.answer(data.question, data.entry);

// Tells the kernel what has been answered, and listens for more.
export async function connect(kernel) {
  await record.saved;
  kernel.registerCommTarget("casebook.record", hear);
  // A JSON string is a Python string too, whatever is in it.
  const answers = JSON.stringify(JSON.stringify(record.history));
  const code = `__import__("casebook.course.record").course.record.RECORD.connect(${answers})`;
  await kernel.requestExecute({ code, silent: true, store_history: false, stop_on_error: false }).done;
}
