// The ruling at the foot of the window may grow when a switch is flipped, and must not cover that switch.
export function keepSwitchClear(node) {
  let row;
  const resized = new ResizeObserver(([{ target }]) => {
    const [own, ruling] = [row.getBoundingClientRect(), target.getBoundingClientRect()];
    if (own.bottom <= ruling.top + 1 || own.top >= ruling.bottom) return;
    row.style.scrollMarginBottom = `${ruling.height}px`;
    row.scrollIntoView({ block: "nearest" });
  });
  node.addEventListener("change", ({ target }) => {
    resized.disconnect();
    row = target.closest(".cb-right > .cb-switch");
    const ruling = row?.parentElement.querySelector(".cb-in-view");
    if (ruling) resized.observe(ruling);
  }, true);
}
