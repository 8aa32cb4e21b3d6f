// A lesson on the static site, where JupyterLite shows it.
import { offerBar } from "./bar.js";
import { button, element } from "./element.js";
import { offerCarryOn } from "./memory.js";
import { cellNamed, keepInView } from "./place.js";
import { keepPublished, restorePublished } from "./restore.js";

const SITE_STYLE = `
  .casebook-course > .jp-NotebookPanel-toolbar { background: #1f6048; }
  .casebook-course > .jp-Toolbar::part(positioning-region) { background: none; }
  .casebook-course > .jp-Toolbar > :not(.casebook-back, .casebook-bar) { display: none; }
  a.casebook-back { align-self: center; padding: 0 .6rem; color: #fff; font: 600 1.05rem system-ui, sans-serif; }
  .casebook-course > .jp-Toolbar > .casebook-bar { order: 1; margin-left: auto; color: #fff; }
  .casebook-status > * { margin-left: 1em; }
  .casebook-status a { text-decoration: underline; }
  @media (max-width: 600px) {
    a.casebook-back { flex: 0 0 36%; font-size: 14px; line-height: 1; }
    .casebook-course > .jp-Toolbar > .casebook-bar { flex: 1 1 0; }
  }
  .casebook-status, .casebook-offline {
    position: fixed; z-index: 100; inset: auto 0 0; padding: .7em 1em; background: #fdf0cf; color: #1c2321;
    font: 1.05rem/1.3 system-ui, sans-serif; text-align: center;
  }
  .casebook-offline { pointer-events: none; }
  .casebook-status:empty, .casebook-offline:empty { padding: 0; }
`;
const SHOW_READY = 1500;
const SHOW_KEPT = 8000;
const SLOW = 60_000;

// A tab holds one notebook, and Python takes a while to arrive. The site's start.js has watched over the page so far.
export async function runOnSite(panel, runCases, { words: common, revive, place }) {
  const { words, plainPage, fail, started } = window.casebookStart;
  const status = element("div", { className: "casebook-status", role: "status", textContent: words.starting });
  document.head.append(
    element("link", { rel: "stylesheet", href: "../../cases.css" }),
    element("style", { textContent: SITE_STYLE }),
  );
  document.documentElement.lang = panel.context.path.split("/")[0];
  document.body.append(status);
  const back = element("a", { className: "casebook-back", href: plainPage, textContent: `← ${words.back}` });
  panel.toolbar.node.append(back);
  panel.node.addEventListener("click", followInThisTab, true);

  // A download that stalls never fails, and cannot be told from a slow one.
  const late = setTimeout(() => {
    const plain = element("a", { href: plainPage, textContent: words.plain });
    status.replaceChildren(words.slow, button(words.retry, () => location.reload()), plain);
  }, SLOW);
  try {
    if (await keepPublished(panel)) offerBar(panel, common, restorePublished, revive);
    offerCarryOn(panel, document.documentElement.lang, (path, cell) => (location.search = `?path=${path}&cell=${cell}`));
    const wanted = new URLSearchParams(location.search).get("cell") ?? place;
    const first = wanted && cellNamed(panel, wanted);
    if (first) {
      keepInView(first, panel);
      showLinkedRuling(first.node, wanted);
    }
    await runCases({ first, linked: wanted });
  } catch (error) {
    console.warn("casebook:", error);
    if (!panel.content.node.querySelector(".cb-live")) fail("broken");
  }
  clearTimeout(late);
  if (!started()) return;
  status.textContent = words.ready;
  setTimeout(() => status.textContent === words.ready && (status.textContent = ""), SHOW_READY);
  setTimeout(keepSite, SHOW_READY, panel, words);
}

// Only the workbench says how it went: that is the page that a director takes to the table.
async function keepSite(panel, words) {
  const notice = element("div", { className: "casebook-offline", role: "status" });
  document.body.append(notice);
  const kept = await window.casebookKeepSite();
  if (kept === null || !panel.context.path.endsWith("/workbench.ipynb")) return;
  notice.textContent = kept ? words.kept : words.keep_failed;
  setTimeout(() => notice.remove(), SHOW_KEPT);
}

// Jupyter would open another tab, each with a Python of its own.
function followInThisTab(event) {
  const link = event.target.closest("a[href]");
  const path = link?.href.match(/\/files\/(\w+\/[^/?#]+\.ipynb)/)?.[1];
  if (!path || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  location.search = `?path=${path}${link.hash.replace("#", "&cell=")}`;
}
