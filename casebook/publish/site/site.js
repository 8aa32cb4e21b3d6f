// Swaps in the states that Python rendered. It words nothing and rules on nothing.
// The build joins it to pool.js, and to the extension's scripts for the record.
const record = CasebookRecord.onSite(new URL(".", document.currentScript.src).pathname);
const reader = ({ pieces, fragments }) => (fragment) => (fragments[fragment] ?? []).map((piece) => pieces[piece]).join("");
const states = JSON.parse(document.getElementById("states").textContent);
const [html, views] = [reader(states), states.views];

function append(parent, fragment, read = html) {
  parent.insertAdjacentHTML("beforeend", read(fragment));
  return parent.lastElementChild;
}

function showCase(holder, view) {
  const root = append(holder, view.shell);
  const controls = [...root.querySelectorAll("[data-switch]")];
  const key = [...view.start];
  const drawn = new Map();
  let before, shown = 0;
  const frames = () => view.lines[view.states[key].line] ?? [];
  root.classList.add("live");

  function draw() {
    const state = view.states[key];
    const slots = { ...state.slots, ...state.after[before], ...frames()[shown] };
    for (const slot of root.querySelectorAll("[data-slot]")) {
      const fragment = slots[slot.dataset.slot];
      // A screen reader would repeat a ruling that was only drawn again.
      if (drawn.get(slot) !== fragment) slot.innerHTML = html(fragment);
      drawn.set(slot, fragment);
    }
    root.querySelector(".stepper").hidden = frames().length < 2;
    root.querySelector(".why").hidden = !("reasons" in slots);
    view.switches.forEach(([fact, values], n) => {
      if (controls[n].type === "checkbox") controls[n].checked = key[fact] === values[1];
      else controls[n].selectedIndex = values.indexOf(key[fact]);
    });
  }

  controls.forEach((control, n) => control.addEventListener("change", () => {
    const [fact, values] = view.switches[n];
    const line = frames();
    before = String(key);
    key[fact] = values[control.selectedIndex ?? Number(control.checked)];
    if (frames() !== line) shown = 0;
    draw();
    // As much of the ruling as the window can show without losing the switch.
    const first = root.querySelector(".cb-grounds > p") ?? root.querySelector("[data-slot=verdict]");
    for (const each of [first, control.closest(".switch")]) each.scrollIntoView({ block: "nearest" });
  }));
  // No button is ever disabled: that would drop the keyboard's focus at the end of the line.
  for (const button of root.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => {
      const wanted = { start: 0, back: shown - 1, next: shown + 1 }[button.dataset.step];
      shown = Math.max(0, Math.min(wanted, frames().length - 1));
      draw();
    });
  }
  draw();
  return root;
}

// Returns a function that shows the answer which stands in his record, marked by today's ruling.
function setTest(holder, view, onMarked) {
  const html = reader(view.source ?? states);
  const saved = holder.querySelector(".saved");
  const answer = saved.querySelector(":scope > .cb > details");
  const form = append(saved.querySelector(".cb-right"), view.form, html);
  const menus = [...form.querySelectorAll("select")];
  const [fault, feedback] = form.querySelectorAll("[data-slot]");
  const submit = form.querySelector("[data-submit]");
  const questions = saved.querySelectorAll(".cb-right > details");
  const asked = new Set();
  questions.forEach((fold, n) => fold.addEventListener("toggle", () => asked.add(view.asks?.[n])));
  answer.hidden = true;
  // The marks are listed with the last menu changing fastest.
  const mark = () => view.marks[menus.reduce((place, menu) => place * menu.length + menu.selectedIndex, 0)];

  function grade(law) {
    const right = view.right.includes(mark());
    return { paragraph: right ? law : view.paragraph, right };
  }

  // The debriefs are listed in the same way, with each question that they notice first unasked and then asked.
  function debrief() {
    const choice = view.noticed?.reduce((place, name) => place * 2 + (asked.has(name) ? 1 : 0), 0);
    return html(view.debriefs?.[choice]);
  }

  function reveal(before, after) {
    for (const menu of menus) menu.disabled = true;
    feedback.innerHTML = before + html(mark()) + after;
    submit.parentElement.remove();
    answer.hidden = false;
    answer.open = true;
  }

  submit.addEventListener("click", () => {
    fault.innerHTML = mark() === null ? html(view.incomplete) : "";
    if (mark() === null) return;
    // A fold that he has only just opened has yet to say so.
    questions.forEach((fold, n) => fold.open && asked.add(view.asks?.[n]));
    reveal("", debrief() + html(view.unsaved));
    const given = Object.fromEntries(view.menus.map(([field, values], n) => [field, values[menus[n].selectedIndex]]));
    if (view.asks) given.asked = [...asked];
    record.answer(view.name, { transferred: 0, ...given, ...grade(given.law) });
    onMarked();
    feedback.focus();
  });

  return () => {
    const earlier = record.standing(view.name);
    const chosen = earlier && view.menus.map(([field, values]) => values.indexOf(earlier[field]));
    // After a change to the case, the menus may no longer offer what he gave.
    if (!chosen || chosen.includes(-1)) return;
    chosen.forEach((index, n) => (menus[n].selectedIndex = index));
    if (mark() === null) return;
    record.markAgain(view.name, grade(earlier.law));
    for (const name of earlier.asked ?? []) asked.add(name);
    questions.forEach((fold, n) => (fold.open = asked.has(view.asks?.[n])));
    reveal(record.answers.get(view.name).corrected ? html(view.corrected) : "", earlier.asked ? debrief() : "");
    onMarked();
  };
}

function setSelfTest(holder, view) {
  const blank = holder.innerHTML;
  return setTest(holder, view, () => {
    const [again, explore] = append(holder.querySelector(".saved"), view.more).children;
    again.addEventListener("click", () => {
      holder.innerHTML = blank;
      setSelfTest(holder, view);
      holder.querySelector("select").focus();
    });
    explore.addEventListener("click", () => {
      const explored = showCase(holder, view.case);
      explore.remove();
      explored.tabIndex = -1;
      explored.focus();
    });
  });
}

// A cleared record leaves no answer on the screen, whichever tab cleared it.
function followRecord(holder, set) {
  const blank = holder.innerHTML;
  set();
  record.addEventListener("cleared", () => {
    holder.innerHTML = blank;
    set();
  });
}

// There is a button under each case, and at the foot of the page.
function offerNotes(cells) {
  const words = CASEBOOK_WORDS[document.documentElement.lang] ?? CASEBOOK_WORDS.en;
  const page = decodeURIComponent(location.pathname.split("/").at(-1)).replace(/\.html$/, "");
  const notes = showNotes(record, page, words, () => cells);
  for (const [id, cell] of cells) {
    if (!cell.querySelector("[data-view]") && cell !== cells.at(-1)[1]) continue;
    const button = { type: "button", className: "casebook-write", textContent: words.write, onclick: () => notes.begin(id) };
    cell.append(Object.assign(document.createElement("button"), button));
  }
}

showProgress(record);
record.saved.then(() => {
  const panel = document.querySelector("casebook-progress");
  if (panel) document.querySelector("main").prepend(carryOn(record, panel, document.documentElement.lang));
  for (const holder of document.querySelectorAll("[data-view]")) {
    const view = views[holder.dataset.view];
    if (view.questions) followRecord(holder, () => setPool(holder, view));
    else if (view.form === undefined) {
      showCase(holder, view);
      holder.querySelector(".saved").classList.add("for-print");
    } else followRecord(holder, () => setSelfTest(holder, view)());
  }
  const cells = [...document.querySelectorAll(".cell")].map((cell) => [cell.id, cell]);
  offerNotes(cells);
  document.documentElement.classList.add("scripted");
  // The cases above the one that a link names have just changed their height.
  document.querySelector(":target")?.scrollIntoView();
  const chapter = document.body.dataset.chapter;
  if (chapter) followReader(record, chapter, window, () => cells);
});
