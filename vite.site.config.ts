import type { UserConfig } from "vite";

export const site: UserConfig = { base: "./", build: { target: "es2023", outDir: "dist-site" } };
