import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import vue from "@vitejs/plugin-vue";
import { createServer } from "vite";

/** Vite's own development server on a reader's folder, as `npx vite` starts it, with Vue installed. */
export const startDevServer = async (root: string) => {
  symlinkSync(resolve("node_modules/vue"), join(root, "node_modules/vue"), "junction");
  const isCustomElement = (tag: string) => tag.includes("-");
  const server = await createServer({
    root,
    logLevel: "silent",
    plugins: [vue({ template: { compilerOptions: { isCustomElement } } })],
    server: { host: "127.0.0.1", port: 0 },
  });
  await server.listen();
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
};
