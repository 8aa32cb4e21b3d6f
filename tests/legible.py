"""What a page has that is hard to read, going by the sizes and colours that the browser computes."""

_FAINT = """(root, least) => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const over = ([r, g, b, a = 1], under) => [r, g, b].map((each, n) => each * a + under[n] * (1 - a));
  const fill = (node) => channels(getComputedStyle(node).backgroundColor);
  const behind = (node) => (node ? over(fill(node), behind(node.parentElement)) : [255, 255, 255]);
  const opacity = (node) => (node ? getComputedStyle(node).opacity * opacity(node.parentElement) : 1);
  const linear = (each) => (each <= 10 ? each / 3294 : ((each / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const words = (node) => {
    if (node.matches("select, textarea, input[type=text]")) return node.value || node.placeholder;
    const own = [...node.childNodes].filter((each) => each.nodeType === Node.TEXT_NODE);
    return own.map((each) => each.data).join("").trim();
  };
  const faint = [];
  let read = 0;
  for (const node of root.querySelectorAll("*")) {
    if (!words(node) || !node.checkVisibility({ visibilityProperty: true })) continue;
    const style = getComputedStyle(node, node.placeholder && !node.value ? "::placeholder" : null);
    const size = parseFloat(style.fontSize);
    if (size === 0) continue;
    const [r, g, b, a = 1] = channels(style.color);
    const paper = behind(node);
    const ink = over([r, g, b, a * opacity(node)], paper);
    const contrast = Math.max(light(ink) / light(paper), light(paper) / light(ink));
    // Grey has no hue to help it, so it is held to the stricter of WCAG's two levels.
    const isGrey = Math.max(...ink) - Math.min(...ink) < 24 && Math.max(...paper) - Math.min(...paper) < 60;
    read += 1;
    if (size < least - 0.01 || contrast < (isGrey ? 7 : 4.5)) {
      const what = `${node.localName}.${node.className} ${words(node).slice(0, 30)}`;
      faint.push(`${what}: ${size}px, ${contrast.toFixed(1)}:1`);
    }
  }
  return read ? faint : ["no text at all"];
}"""
ON_SCREEN, ON_PAPER = 14, 10 * 96 / 72


def hard_to_read(view, least=ON_SCREEN):
    """With every fold opened."""
    view.evaluate("view => view.querySelectorAll('details').forEach((each) => (each.open = true))")
    return view.evaluate(_FAINT, least)
