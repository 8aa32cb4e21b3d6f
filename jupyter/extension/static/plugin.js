// Runs a course notebook's cases when it opens.
import { element } from "./element.js";
import { guardCells, guardCommands } from "./guard.js";
import { followKernel } from "./kernel.js";
import { offerNotes } from "./notes.js";
import { wordsFor } from "./words.js";

// Any notebook can carry our metadata, so only `import casebook` and `casebook.name(literals)` run unasked.
// The arguments have no parentheses, operators or bare names. A separator must follow each literal, which
// rules out triple quotes; with no escapes either, Python ends every string where this pattern does.
const string = (quote) => String.raw`${quote}[^${quote}\\\p{C}\p{Zl}\p{Zp}]*${quote}`;
const literal = String.raw`(?:${string('"')}|${string("'")}|-?\d+(?:\.\d+)?|True|False|None)(?= *[,:\]})])`;
const token = String.raw`${literal}|[a-z][a-z_0-9]*=|[ ,:\[\]{}]`;
const HARMLESS = new RegExp(String.raw`^(?:import casebook|casebook\.[a-z][a-z_]*\((?:${token})*\))$`, "u");

const WIDGET = "application/vnd.jupyter.widget-view+json";
const SITE_STYLE = `
  .casebook-course > .jp-NotebookPanel-toolbar { background: #1f6048; }
  .casebook-course > .jp-Toolbar::part(positioning-region) { background: none; }
  .casebook-course > .jp-Toolbar > :not(.casebook-back) { display: none; }
  a.casebook-back { align-self: center; padding: 0 .6rem; color: #fff; font: 600 1.05rem system-ui, sans-serif; }
  .casebook-status {
    position: fixed; z-index: 100; inset: auto 0 0; padding: .7em 1em; background: #fdf0cf; color: #1c2321;
    font: 1.05rem/1.3 system-ui, sans-serif; text-align: center;
  }
  .casebook-status:empty { padding: 0; }
`;
const SHOW_READY = 1500;
const GIVE_UP = 180_000;

const isOurs = (cell) => cell.model?.type === "code" && HARMLESS.test(cell.model.sharedModel.getSource());
const sources = (panel) => JSON.stringify(panel.content.widgets.map((c) => c.model.sharedModel.getSource()));

// A widget saved in an earlier sitting would show "model not found" until its cell has run again.
function showStaticCopy(cell) {
  const outputs = cell.model.outputs.toJSON();
  if (outputs.some((output) => output.data?.[WIDGET])) {
    outputs.forEach((output) => delete output.data?.[WIDGET]);
    cell.model.outputs.clear();
    outputs.forEach((output) => cell.model.outputs.add(output));
  }
}

async function runCases(panel, first) {
  const { context, sessionContext } = panel;
  const [wasDirty, before] = [context.model.dirty, sources(panel)];
  panel.content.widgets.filter(isOurs).forEach(showStaticCopy);
  await sessionContext.ready;
  const info = await sessionContext.session?.kernel?.info;
  if (info?.language_info.name !== "python") return;
  // One at a time, so that the cases further down keep their saved picture until their turn.
  const cells = [...panel.content.widgets];
  for (const cell of first ? new Set([cells.find(isOurs), first, ...cells]) : cells) {
    if (isOurs(cell)) await cell.constructor.execute(cell, sessionContext);
  }
  // A learner who has changed nothing is not asked to save.
  if (!panel.isDisposed && !wasDirty && before === sources(panel)) context.model.dirty = false;
}

// On the static site a tab holds one notebook, and Python takes a while to arrive.
async function runOnSite(panel, words) {
  const reading = new URL(`../../${panel.context.path.replace(/ipynb$/, "html")}`, location.href);
  const status = element("div", { className: "casebook-status", role: "status", textContent: words.starting });
  document.head.append(
    element("link", { rel: "stylesheet", href: "../../cases.css" }),
    element("style", { textContent: SITE_STYLE }),
  );
  document.documentElement.lang = panel.context.path.split("/")[0];
  document.body.append(status);
  const back = element("a", { className: "casebook-back", href: reading, textContent: `← ${words.back}` });
  panel.toolbar.node.append(back);
  panel.node.addEventListener("click", followInThisTab, true);

  const wanted = new URLSearchParams(location.search).get("cell");
  const first = panel.content.widgets.find((cell) => cell.model.id === wanted);
  if (first) keepInView(first, panel);
  const late = setTimeout(() => (status.textContent = words.failed), GIVE_UP);
  await runCases(panel, first);
  clearTimeout(late);
  status.textContent = words.ready;
  setTimeout(() => (status.textContent = ""), SHOW_READY);
}

// The cells above change height as they come to life. Hold this one in place until the reader takes over.
function keepInView(cell, panel) {
  const resized = new ResizeObserver(() => cell.node.scrollIntoView());
  panel.content.widgets.forEach(({ node }) => resized.observe(node));
  for (const kind of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(kind, () => resized.disconnect(), { capture: true, once: true });
  }
}

// Jupyter would open another tab, each with a Python of its own.
function followInThisTab(event) {
  const path = event.target.closest("a[href]")?.href.match(/\/files\/(\w+\/[\w-]+\.ipynb)/)?.[1];
  if (!path || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  location.search = `?path=${path}`;
}

// A server drops the connection on a message over its limit, 10 MB as a rule, and the kernel never hears of it.
// Once the connection is back, tell the upload button, so that the workbench can say so.
function reportLostUploads({ sessionContext }) {
  let unanswered = null;
  const note = (_, { msg, direction }) => {
    if (direction === "send" && msg.buffers?.length && msg.content.data?.state?.value?.[0]?.last_modified) {
      unanswered = { ...msg, buffers: [] };
    } else if (msg.parent_header?.msg_id === unanswered?.header.msg_id) unanswered = null;
  };
  sessionContext.kernelChanged.connect((_, { newValue }) => newValue?.anyMessage.connect(note));
  sessionContext.connectionStatusChanged.connect((_, status) => {
    if (status !== "connected" || !unanswered) return;
    const { header, content } = unanswered;
    sessionContext.session?.kernel?.sendShellMessage({
      ...unanswered,
      header: { ...header, msg_id: `${header.msg_id}-lost` },
      content: { comm_id: content.comm_id, data: { method: "custom", content: { lost: true } } },
    });
    unanswered = null;
  });
}

async function watch(panel, app) {
  reportLostUploads(panel);
  await panel.context.ready;
  const course = panel.model.getMetadata("casebook");
  if (!course) return;
  panel.addClass("casebook-course");
  // On a phone the list of files would leave no room for the page.
  if (innerWidth < 800) app.restored.then(() => app.shell.collapseLeft?.());
  // Jupyter would take the keys meant for a menu: Down leaves it, and X cuts the whole case.
  panel.node.addEventListener("focusin", ({ target }) => {
    if (target.closest(".cb-live")) target.setAttribute("data-lm-suppress-shortcuts", "");
  });
  const run = () => runCases(panel).catch((error) => console.warn("casebook:", error));
  const words = wordsFor(panel);
  guardCells(panel);
  const revive = followKernel(panel, app, words, run);
  // The site saves nothing, so a note would be lost there, and a reload restores the chapter.
  if (!course.site) offerNotes(panel, words, revive);
  await (course.site ? runOnSite(panel, course.site) : run());
}

export const plugin = {
  id: "casebook:live-cases",
  autoStart: true,
  activate(app) {
    document.head.append(element("link", { rel: "stylesheet", href: new URL("lesson.css", import.meta.url) }));
    guardCommands(app);
    app.docRegistry.addWidgetExtension("Notebook", { createNew: (panel) => void watch(panel, app) });
  },
};
