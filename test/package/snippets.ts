import { readFileSync } from "node:fs";

const PAGES = ["install", "embed", "frameworks", "customise"];

const blocksOf = (name: string) => {
  const page = readFileSync(`docs/guides/${name}.md`, "utf8");
  const blocks: { heading: string; language: string; code: string }[] = [];
  let heading = "";
  for (const [, title, language, code] of page.matchAll(/^#+ (.*?)$|^```(\w+)\n(.*?)^```/gms)) {
    if (title) heading = title;
    else blocks.push({ heading, language: language!, code: code! });
  }
  return blocks;
};

/** The code blocks of the guides for people who embed a game, in order, each with the heading that it is under. */
export const snippets = PAGES.flatMap(blocksOf);

export const snippet = (heading: string, language: string): string => {
  const block = snippets.find((each) => each.heading === heading && each.language === language);
  if (!block) throw new Error(`No guide has ${language} under "${heading}".`);
  return block.code;
};
