// A link from the index, such as #cell-9.ruling.2-1, names a cell and the switches to set: here the third, to its
// second option. They are set as the reader would set them, on a plain page and in Jupyter alike.
(() => {
  const LINK = /^#?cell-\d+\.ruling((?:\.\d+-\d+)*)$/;
  const SWITCHES = "[data-switch], .cb-right > .cb-switch :is(input, select)";
  const REASONS = ".why > details, .cb-reasons .cb-handle, .cb-routine";

  function set(control, option) {
    if (control.type !== "checkbox") {
      control.selectedIndex = option;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (control.checked !== (option === 1)) control.click(); // A widget hears only a click.
  }

  // A live case arrives in pieces, so this follows its cell until the reader takes over.
  globalThis.showLinkedRuling = (cell, link) => {
    const wanted = link.match(LINK)?.[1];
    if (wanted === undefined) return;
    const moves = wanted.split(".").slice(1).map((move) => move.split("-").map(Number));
    let explore = true;
    function advance() {
      // A self-test keeps its ruling in the case that opens below it.
      const button = explore && cell.querySelector(".cb-explore");
      if (button) {
        explore = false;
        button.click();
      }
      const controls = cell.querySelectorAll(SWITCHES);
      while (controls[moves[0]?.[0]]) {
        const [n, option] = moves.shift();
        set(controls[n], option);
      }
      for (const fold of cell.querySelectorAll(REASONS)) fold.open = true;
      if (moves.length || !cell.querySelector(".why, .cb-reasons")) return;
      for (const kind of ["pointerdown", "keydown"]) cell.addEventListener(kind, stop, true);
    }
    const changed = new MutationObserver(advance);
    const stop = () => changed.disconnect();
    changed.observe(cell, { childList: true, subtree: true });
    advance();
  };
})();
