// Builds whose output goes inside another's: the site's `embed/` folder, and the scripts' `solo/`.

import { build } from "vite";
import { noticesOf } from "../src/effects/vite/notices.js";

const outputsOf = async (config) => {
  const inMemory = { ...config.build, write: false };
  const [{ output }] = await build({
    ...config,
    build: inMemory,
    configFile: false,
    logLevel: "warn",
  });
  return output;
};

/**
 * Inside HTML, `</script` would end a script, `<!--` would hide its end, and the page's encoding
 * would apply. An escape means the same in a string, a template and a regular expression.
 */
export const inlineSafe = (code) =>
  code.replace(
    /<(?=\/script|!--)|[\u0080-\uffff]/gi,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** It travels alone, so it carries its notices. */
const standaloneFile = async (config) => {
  const [script] = await outputsOf(config);
  const comment = `/*!\n${noticesOf(script.moduleIds).replaceAll("*/", "* /")}*/`;
  return [`standalone/${script.fileName}`, inlineSafe(`${script.code}\n${comment}\n`)];
};

const filesOf = async (config) =>
  (await outputsOf(config)).map((each) => [each.fileName, each.code ?? each.source]);

/** Adds the output of these builds under `solo/`. */
export const solo = (configs) => ({
  name: "solo",
  async generateBundle() {
    for (const config of configs) {
      for (const [name, source] of await filesOf(config))
        this.emitFile({ type: "asset", fileName: `solo/${name}`, source });
    }
  },
});

const embedFiles = async (chunked, standalones) => {
  const files = await filesOf(chunked);
  for (const config of standalones) files.push(await standaloneFile(config));
  return new Map(files);
};

/** Adds the output of these builds to the site's. The dev server builds them when they are asked for. */
export const embed = (chunked, standalones) => ({
  name: "embed",
  async generateBundle() {
    for (const [name, source] of await embedFiles(chunked, standalones)) {
      this.emitFile({ type: "asset", fileName: `embed/${name}`, source });
    }
  },
  configureServer({ middlewares, watcher }) {
    let built;
    watcher.on("change", () => (built = undefined));
    middlewares.use("/embed", ({ url }, response, next) => {
      built ??= embedFiles(chunked, standalones);
      built.then((files) => {
        const name = url.slice(1).split("?")[0];
        const type = name.endsWith(".js") ? "javascript" : "plain";
        response.writeHead(files.has(name) ? 200 : 404, {
          "Content-Type": `text/${type}; charset=utf-8`,
          "Access-Control-Allow-Origin": "*",
        });
        response.end(files.get(name));
      }, next);
    });
  },
});
