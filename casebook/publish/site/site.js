// Swaps in the states that Python rendered. It words nothing and rules on nothing.
// The build joins it to record.js, progress.js and pool.js.
const record = new CasebookRecord(CasebookRecord.inBrowser);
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

// Returns a function that gives an earlier answer again.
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
  questions.forEach((fold, n) => fold.addEventListener("toggle", () => asked.add(n)));
  answer.hidden = true;
  // The marks are listed with the last menu changing fastest.
  const mark = () => view.marks[menus.reduce((place, menu) => place * menu.length + menu.selectedIndex, 0)];

  function reveal(debrief) {
    for (const menu of menus) menu.disabled = true;
    feedback.innerHTML = html(mark()) + debrief;
    submit.parentElement.remove();
    answer.hidden = false;
    answer.open = true;
  }

  submit.addEventListener("click", () => {
    fault.innerHTML = mark() === null ? html(view.incomplete) : "";
    if (mark() === null) return;
    const choice = view.noticed?.reduce((place, n) => place * 2 + asked.has(n), 0);
    reveal(html(view.debriefs?.[choice]) + html(view.unsaved));
    const given = Object.fromEntries(view.menus.map(([field, values], n) => [field, values[menus[n].selectedIndex]]));
    const right = view.right.includes(mark());
    record.answer(view.name, { transferred: 0, ...given, paragraph: right ? given.law : view.paragraph, right });
    onMarked();
    feedback.focus();
  });

  return (earlier) => {
    view.menus.forEach(([field, values], n) => (menus[n].selectedIndex = Math.max(0, values.indexOf(earlier[field]))));
    if (mark() === null) return;
    reveal("");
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

showProgress(record);
record.saved.then(() => {
  for (const holder of document.querySelectorAll("[data-view]")) {
    const view = views[holder.dataset.view];
    if (view.questions) setPool(holder, view);
    else if (view.form === undefined) {
      showCase(holder, view);
      holder.querySelector(".saved").classList.add("for-print");
    } else {
      const [earlier, giveAgain] = [record.answers.get(view.name), setSelfTest(holder, view)];
      if (earlier && !earlier.again) giveAgain(earlier);
    }
  }
  document.documentElement.classList.add("scripted");
  // The cases above the one that a link names have just changed their height.
  document.querySelector(":target")?.scrollIntoView();
  const chapter = document.body.dataset.chapter;
  const cells = [...document.querySelectorAll(".cell")].map((cell) => [cell.id, cell]);
  if (chapter) followReader(record, chapter, window, () => cells);
});
