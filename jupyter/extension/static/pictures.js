// A case's output has a widget, which lasts as long as its kernel, and a picture, which lasts.

const WIDGET = "application/vnd.jupyter.widget-view+json";

const isCase = ({ data }) => String(data?.["text/html"]).includes('class="cb');
const isLiveCase = (output) => isCase(output) && WIDGET in output.data;

export const showsCase = ({ model }) => Boolean(model.outputs?.toJSON().some(isCase));

function asPicture(output) {
  if (!isLiveCase(output)) return output;
  const { [WIDGET]: _, ...data } = output.data;
  return { ...output, data };
}

// Of a notebook as its file has it. Other people's widgets are left alone.
export function withPictures(notebook) {
  const cells = notebook.cells.map((cell) => (cell.outputs ? { ...cell, outputs: cell.outputs.map(asPicture) } : cell));
  return { ...notebook, cells };
}

// A widget saved in an earlier sitting would show "model not found" until its cell has run again.
export function showPicture({ model }) {
  const outputs = model.outputs?.toJSON() ?? [];
  if (!outputs.some(isLiveCase)) return;
  model.outputs.clear();
  outputs.forEach((output) => model.outputs.add(asPicture(output)));
}
