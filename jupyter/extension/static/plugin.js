// Runs a notebook's cases when it opens.
import { offerBar } from "./bar.js";
import { isHarmless } from "./calls.js";
import { keepClaims } from "./claims.js";
import { offerCopy } from "./copy.js";
import { element } from "./element.js";
import { guardCells, guardCommands } from "./guard.js";
import { followKernel } from "./kernel.js";
import { runOnSite } from "./lite.js";
import { adoptNotes, connect, offerCarryOn, remember, showsProgress } from "./memory.js";
import { runOwn, savePictures } from "./own.js";
import { showPicture, showsCase } from "./pictures.js";
import { cellNamed, followSignposts, keepInView } from "./place.js";
import { restoreFile } from "./restore.js";
import { keepSwitchClear } from "./switches.js";
import { languageOf, wordsFor } from "./words.js";

const sources = (panel) => JSON.stringify(panel.content.widgets.map((c) => c.model.sharedModel.getSource()));
const warn = (error) => console.warn("casebook:", error);

// A reader who has changed nothing is not asked to save.
async function unnoticed(panel, work) {
  const [wasDirty, before] = [panel.context.model.dirty, sources(panel)];
  await work();
  if (!panel.isDisposed && !wasDirty && before === sources(panel)) panel.context.model.dirty = false;
}

async function runLesson({ content, model, sessionContext }, { first, cells = [...content.widgets], linked } = {}) {
  // A saved panel would be replaced under the learner's hands, and Jupyter would take his keys for shortcuts.
  // The site's own is up to date, so it stays. Any other waits for the kernel.
  if (model.getMetadata("casebook").site) cells = cells.filter((cell) => !showsProgress(cell));
  for (const cell of cells.filter(showsProgress)) cell.model.outputs.clear();
  cells.filter(isHarmless).forEach(showPicture);
  await sessionContext.ready;
  const info = await sessionContext.session?.kernel?.info;
  if (info?.language_info.name !== "python") return;
  await connect(sessionContext.session.kernel, linked);
  // One at a time, so that the cases further down keep their saved picture until their turn.
  for (const cell of first ? new Set([cells.find(isHarmless), first, ...cells]) : cells) {
    if (isHarmless(cell)) await cell.constructor.execute(cell, sessionContext);
  }
}

const runCases = (panel, which) => unnoticed(panel, () => runLesson(panel, which));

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
  keepClaims(panel, app);
  keepSwitchClear(panel.node);
  // Jupyter hands over a link's fragment as it opens the notebook, and knows only headings.
  const toHeading = panel.setFragment.bind(panel);
  let linked;
  panel.setFragment = (fragment) => toHeading((linked = fragment));
  await panel.context.ready;
  // Jupyter would take the keys meant for a menu: Down leaves it, and X cuts the whole case.
  panel.node.addEventListener("focusin", ({ target }) => {
    if (target.closest(".cb-live")) target.setAttribute("data-lm-suppress-shortcuts", "");
  });
  const course = panel.model.getMetadata("casebook");
  if (!course) {
    savePictures(panel.model);
    if (panel.content.widgets.some(showsCase)) unnoticed(panel, () => runOwn(panel)).catch(warn);
    return;
  }
  panel.addClass("casebook-course");
  // On a phone the list of files would leave no room for the page.
  if (innerWidth < 800) app.restored.then(() => app.shell.collapseLeft?.());
  const run = (which) => runCases(panel, which).catch(warn);
  const words = wordsFor(panel);
  guardCells(panel);
  followSignposts(panel);
  const revive = followKernel(panel, app, words, run);
  const place = await remember(panel, app, (cells) => run({ cells }));
  if (course.site) return runOnSite(panel, (which) => runCases(panel, which), { words, revive, place });
  offerCarryOn(panel, languageOf(panel), async (path, cell) => {
    (await app.commands.execute("docmanager:open", { path }))?.setFragment(`#${cell}`);
  });
  // We have the originals of our own course alone.
  offerCopy(panel, app, words, offerBar(panel, words, course.own ? null : restoreFile, revive));
  await adoptNotes(panel).catch(warn);
  const goTo = (name) => {
    const cell = name && cellNamed(panel, decodeURIComponent(name.replace("#", "")));
    if (cell) keepInView(cell, panel);
    return cell || undefined;
  };
  const first = goTo(linked || place);
  const started = run({ first, linked: linked?.replace("#", "") });
  if (first) showLinkedRuling(first.node, linked || place);
  panel.setFragment = (fragment) => {
    const cell = goTo(fragment);
    if (!cell) return toHeading(fragment);
    // A missed question is put afresh.
    started
      .then(() => run({ cells: [cell], linked: fragment.replace("#", "") }))
      .then(() => showLinkedRuling(cell.node, fragment));
  };
}

export const plugin = {
  id: "casebook:live-cases",
  autoStart: true,
  activate(app) {
    for (const sheet of ["learner.css", "lesson.css"]) {
      document.head.append(element("link", { rel: "stylesheet", href: new URL(sheet, import.meta.url) }));
    }
    guardCommands(app);
    app.docRegistry.addWidgetExtension("Notebook", { createNew: (panel) => void watch(panel, app) });
  },
};
