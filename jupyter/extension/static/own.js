// A notebook that someone has written with casebook's calls. It is not locked, and keeps out of the learner's record.
import { isHarmless } from "./calls.js";
import { showPicture, withPictures } from "./pictures.js";

// A case file may not have come with the notebook. Its picture then stays, under the sentence that says so.
async function revive(cell, sessionContext) {
  const pictures = cell.model.outputs.toJSON().filter((output) => output.data);
  const reply = await cell.constructor.execute(cell, sessionContext);
  if (reply?.content.status !== "ok" && !cell.model.outputs.toJSON().some((output) => output.data)) {
    pictures.forEach((picture) => cell.model.outputs.add(picture));
  }
}

// Where casebook is not installed, every picture would give way to an error.
async function imports(kernel) {
  if ((await kernel?.info)?.language_info.name !== "python") return false;
  const request = { code: "import casebook", silent: true, store_history: false, stop_on_error: false };
  return (await kernel.requestExecute(request).done).content.status === "ok";
}

export async function runOwn({ content: notebook, sessionContext }) {
  notebook.widgets.forEach(showPicture);
  // A cell that its author left unrun stays so.
  const shown = notebook.widgets.filter((cell) => isHarmless(cell) && cell.model.outputs.length > 0);
  if (shown.length === 0) return;
  await sessionContext.ready;
  if (!(await imports(sessionContext.session?.kernel))) return;
  // It may have been edited meanwhile.
  for (const cell of shown) if (isHarmless(cell)) await revive(cell, sessionContext);
}

// Any other Jupyter would prefer the dead widget to the picture. There is no hook for what is saved.
export function savePictures(model) {
  const whole = model.toJSON.bind(model);
  model.toJSON = () => withPictures(whole());
}
