// Where a lesson opens, and the way about it.
import "./linked.js";

const holding = new WeakMap();

// A link names a cell by its id, a case by its name, or a part of the practice page.
const PARTS = new Map([["missed", ".drill("], ["table", ".table_series("]]);
export function cellNamed(panel, name) {
  const signs = PARTS.has(name) ? [PARTS.get(name)] : [`"${name}"`, `'${name}'`];
  const shows = (model) => model.type === "code" && signs.some((sign) => model.sharedModel.getSource().includes(sign));
  return panel.content.widgets.find(({ model }) => model.id === name.split(".")[0] || shows(model));
}

// The cells above change height as they come to life. Hold this one in place until the reader takes over.
export function keepInView(cell, panel) {
  holding.get(panel)?.disconnect();
  const resized = new ResizeObserver(() => (cell.node.querySelector(".cb-study .cb-live") ?? cell.node).scrollIntoView());
  holding.set(panel, resized);
  panel.content.widgets.forEach(({ node }) => resized.observe(node));
  for (const kind of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(kind, () => resized.disconnect(), { capture: true, once: true });
  }
}

// Jupyter would look for a heading of that name.
export function followSignposts(panel) {
  panel.node.addEventListener("click", (event) => {
    const name = event.target.closest("a[href^='#cell-']")?.hash.slice(1);
    const cell = name && cellNamed(panel, name);
    if (!cell) return;
    event.preventDefault();
    event.stopPropagation();
    cell.node.focus({ preventScroll: true });
    keepInView(cell, panel);
  }, true);
}
