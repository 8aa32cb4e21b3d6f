// Practice from a pool of questions that Python has marked: dealt ones, or the course's cases in table mode.
const arrived = new Map();
globalThis.arrive = (source) => arrived.set(source.view.name, { ...source.view, source });

// Resolves to nothing if the script does not come.
const fetched = ({ name, script }) => arrived.get(name) ?? new Promise((resolve) => {
  const done = () => resolve(arrived.get(name));
  document.head.append(Object.assign(document.createElement("script"), { src: script, onload: done, onerror: done }));
});

function setPool(holder, { shell, themes, questions }) {
  holder.replaceChildren();
  const root = append(holder, shell);
  const [theme, pick, place, seen, lost, retry, next] =
    ["theme", "pick", "question", "seen", "lost", "retry", "next"].map((name) => root.querySelector(`[data-${name}]`));
  const last = (question) => record.answers.get(question.name);
  const oldestFirst = (some) => some.filter(last).sort((a, b) => last(a).at - last(b).at);
  const missed = () => oldestFirst(questions).filter((question) => !last(question).right);
  const onTheme = () => questions.filter((each) => [undefined, each.theme].includes(themes[theme.selectedIndex - 1]));
  const kind = `${questions[0].name.split("/")[0]}/`;
  const results = () => record.history.filter(([name]) => name.startsWith(kind));
  const showSummary = root.querySelector("[data-summary]") && offerSummary(root, results, () => pose(choose()));
  let current;

  function choose() {
    const offered = onTheme().filter((each) => each !== current);
    const fresh = offered.filter((question) => !last(question));
    // A paragraph that was missed comes back with other cards, but not at once.
    const latest = new Map(results().map(([name, { paragraph, right }]) => [paragraph, { right, theme: name.split("/")[1] }]));
    const missedIn = [...latest.values()].filter(({ right }) => !right).map((each) => each.theme);
    const owed = fresh.filter((each) => missedIn.includes(each.theme) && each.theme !== current?.theme);
    const from = owed.length && Math.random() < 0.5 ? owed : fresh;
    if (seen) seen.hidden = fresh.length > 0;
    return from[Math.floor(Math.random() * from.length)] ?? oldestFirst(offered)[0] ?? current;
  }

  function score() {
    root.querySelector("[data-right]").textContent = results().filter(([, { right }]) => right).length;
    root.querySelector("[data-asked]").textContent = results().length;
    root.querySelector(".cb-score").hidden = !results().length;
    retry.hidden = !missed().length;
    showSummary?.(false);
  }

  // Only Python can deal again a question that it dealt on the live page.
  function offerTheRest(notice) {
    const isOurs = (name) => questions.some((question) => question.name === name);
    notice.hidden = results().every(([name, { right }]) => right || isOurs(name));
    notice.firstChild.href = holder.parentElement.querySelector(".go-live a").href.replace(/cell=.*/, `cell=${holder.id}`);
  }

  // Resolves to the function that shows his earlier answer, if the question came.
  async function pose(question, focus = true) {
    current = question;
    if (pick && onTheme()[pick.selectedIndex - 1] !== question) pick.selectedIndex = 0;
    const view = await fetched(question);
    if (question !== current) return;
    lost.hidden = Boolean(view);
    if (!view) return;
    place.innerHTML = reader(view.source)(view.page);
    showSummary?.(false);
    if (focus) openAtTop(place);
    return setTest(place, view, score);
  }

  function listCases() {
    const listed = theme.selectedIndex ? onTheme() : [];
    pick.replaceChildren(pick.options[0], ...listed.map(({ title }) => new Option(title)));
    pick.parentElement.hidden = !listed.length;
  }

  next.addEventListener("click", () => pose(choose()));
  retry.addEventListener("click", () => pose(missed().find((question) => question !== current) ?? missed()[0]));
  theme.addEventListener("change", () => (pick ? listCases() : pose(choose(), false)));
  pick?.addEventListener("change", () => pick.selectedIndex && pose(onTheme()[pick.selectedIndex - 1], false));
  score();
  const again = location.hash === `#${holder.id}` && missed()[0];
  if (pick) listCases();
  // A call to the table waits to be asked for, so that the page shows one question at a time.
  if (again || !pick) pose(again || choose(), false);
  // If his very last answer was at a table, it is there still, with its debrief.
  const latest = questions.find(({ name }) => name === record.history.at(-1)?.[0]);
  if (pick && latest && !again) pose(latest, false).then((recall) => recall?.());
  root.querySelectorAll("[data-elsewhere]").forEach(offerTheRest);
}

// Focus alone scrolls no further than it must, and would leave a long question's story off the screen.
function openAtTop(part) {
  part.focus({ preventScroll: true });
  part.scrollIntoView();
}

// Returns a function that shows the summary in place of the question, or hides it.
function offerSummary(root, results, onCarryOn) {
  const [summary, place, next, finish, carryOn] =
    ["summary", "question", "next", "finish", "carry_on"].map((name) => root.querySelector(`[data-${name}]`));

  function fill(row) {
    const marks = results().filter(([, { paragraph }]) => paragraph === row.dataset.law).map(([, { right }]) => right);
    row.hidden = !marks.length;
    row.cells[1].textContent = `${marks.filter(Boolean).length} / ${marks.length}`;
    let advice = marks.every(Boolean) ? "sound" : "mended";
    if (!marks.at(-1)) advice = "revise";
    for (const each of row.querySelectorAll("[data-advice]")) each.hidden = each.dataset.advice !== advice;
  }

  function show(isShown) {
    summary.hidden = carryOn.hidden = !isShown;
    place.hidden = next.hidden = isShown;
    finish.hidden = isShown || !results().length;
  }

  finish.addEventListener("click", () => {
    summary.querySelectorAll("[data-law]").forEach(fill);
    show(true);
    summary.querySelector(".cb-title + p").textContent = root.querySelector(".cb-score").textContent;
    openAtTop(summary);
  });
  carryOn.addEventListener("click", onCarryOn);
  return show;
}
