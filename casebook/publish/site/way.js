// Follows a link from the index, once site.js has drawn the cases. The build puts linked.js before it.
record.saved.then(() => {
  const anchor = [...document.querySelectorAll(".linked")].find(({ id }) => location.hash === `#${id}`);
  const holder = anchor?.parentElement.querySelector("[data-view]");
  if (!holder) return;
  const shown = holder.querySelector(".live") ?? showCase(holder, views[holder.dataset.view].case);
  showLinkedRuling(shown, location.hash);
  // The browser may yet scroll to the anchor, which for a self-test stood above the question.
  shown.prepend(anchor);
  shown.scrollIntoView();
});
