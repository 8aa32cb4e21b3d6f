// Which cells may run unasked. A notebook can come from anyone, so they only import casebook and display something.

// tests/test_harmless.py holds each of these to writing no file, whatever its arguments.
const DISPLAYS = [
  "at_the_table", "chart", "class_report", "diagram", "drill", "exam_form", "index", "progress", "ruling_map", "show",
  "study", "table_series", "workbench",
];

// The arguments have no parentheses, operators or bare names. A separator must follow each literal, which
// rules out triple quotes; with no escapes either, Python ends every string where this pattern does.
// Windows would take a path that starts with two slashes to another computer.
const UNSEEN = String.raw`\p{C}\p{Zl}\p{Zp}`;
const string = (quote) => String.raw`${quote}(?!//)[^${quote}\\${UNSEEN}]*${quote}`;
const literal = String.raw`(?:${string('"')}|${string("'")}|-?\d+(?:\.\d+)?|True|False|None)(?=[ \n]*[,:\]})])`;
const token = String.raw`${literal}|[a-z][a-z_0-9]*=|[ \n,:\[\]{}]`;
const statement = String.raw`import casebook|casebook\.(?:${DISPLAYS.join("|")})\((?:${token})*\)`;
const line = String.raw`(?:${statement})? *(?:#[^${UNSEEN}]*)?`;
const HARMLESS = new RegExp(String.raw`^(?:${line}\n)*${line}$`, "u");

export function isHarmless({ model }) {
  const source = model?.type === "code" ? model.sharedModel.getSource() : "";
  return source.includes("casebook") && HARMLESS.test(source);
}
