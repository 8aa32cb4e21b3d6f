// An editable copy of a lesson: an ordinary notebook, with nothing that marks it or its cells as the course's.
import { button } from "./element.js";
import { withPictures } from "./pictures.js";

function unlocked(lesson) {
  const { casebook: _, ...metadata } = lesson.metadata;
  const cells = lesson.cells.map((cell, n) => ({
    ...cell,
    id: `copy-${n + 1}`,
    metadata: cell.metadata.trusted ? { trusted: true } : {}, // Keeps the saved cases' styles.
  }));
  return withPictures({ ...lesson, metadata, cells });
}

async function openCopy({ context, model }, { serviceManager: { contents }, commands }) {
  // The server picks a name that no file has. Beside the lesson, its links still lead somewhere.
  const { path } = await contents.copy(context.path, context.path.split("/").slice(0, -1).join("/"));
  await contents.save(path, { type: "notebook", format: "json", content: unlocked(model.toJSON()) });
  await commands.execute("docmanager:open", { path });
}

export function offerCopy(panel, app, words, status) {
  const copying = button(words.copy, async () => {
    [copying.disabled, status.textContent] = [true, ""];
    try {
      await openCopy(panel, app);
    } catch (error) {
      console.warn("casebook:", error);
      status.textContent = words.not_copied;
    }
    copying.disabled = false;
  });
  copying.classList.add("casebook-copy");
  status.before(copying);
}
