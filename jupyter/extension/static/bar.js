// The buttons at the top of a lesson.
import { button, element } from "./element.js";
import { keepNotes } from "./memory.js";

const SHOW_RESTORED = 6000;

// With no way to `restore`, there is no button for it. Returns the place where a button says how it fared.
export function offerBar(panel, words, restore, onRestored) {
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
  bar.append(button(words.write, keepNotes(panel, words)));
  if (restore) bar.append(restoring);
  bar.append(status);
  panel.toolbar.node.prepend(bar);
  return status;
}
