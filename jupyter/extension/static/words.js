// What the extension says. It is not in the notebooks, since a learner's copy may be older than the program.
import "./catalogue.js";

export function languageOf({ context, content }) {
  const calls = content.widgets.map(({ model }) => model.sharedModel.getSource().match(/^casebook.*lang="(.+?)"/)?.[1]);
  return [...calls, context.path.split("/").at(-2), "en"].find((lang) => Object.hasOwn(CASEBOOK_WORDS, lang));
}

export const wordsFor = (panel) => CASEBOOK_WORDS[languageOf(panel)];
