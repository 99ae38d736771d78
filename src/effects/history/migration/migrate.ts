import type { StorageMigration } from "../world.js";

export const migrate: StorageMigration["migrate"] = () => Promise.resolve([]);
