import { readFileSync } from "node:fs";

/** The code blocks of docs/guides/embed.md, in order, each with the heading that it is under. */
export const snippets = (() => {
  const page = readFileSync("docs/guides/embed.md", "utf8");
  const blocks: { heading: string; language: string; code: string }[] = [];
  let heading = "";
  for (const [, title, language, code] of page.matchAll(/^#+ (.*?)$|^```(\w+)\n(.*?)^```/gms)) {
    if (title) heading = title;
    else blocks.push({ heading, language: language!, code: code! });
  }
  return blocks;
})();

export const snippet = (heading: string, language: string): string => {
  const block = snippets.find((each) => each.heading === heading && each.language === language);
  if (!block) throw new Error(`docs/guides/embed.md has no ${language} under "${heading}".`);
  return block.code;
};
