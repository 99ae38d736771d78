import { expect } from "vitest";
import { ENTRIES_PER_READ } from "../../src/effects/rooms/server/store.js";

/** What every store of rooms must do. It must be empty to begin with. */
export const expectStoreToWork = async (store) => {
  const indexesFrom = async (code, from) =>
    (await store.read(code, from)).map(({ index }) => index);
  const rivals = ["é 😀", "second"].map((text) => store.append("a", { index: 0, text }));
  expect(await Promise.all(rivals)).toEqual([true, false]);
  expect(await store.read("a", 0)).toEqual([{ index: 0, text: "é 😀" }]);

  await store.append("ab", { index: 0, text: "another room" });
  const indexes = Array.from({ length: ENTRIES_PER_READ + 10 }, (_, index) => index + 1);
  await Promise.all(indexes.map((index) => store.append("a", { index, text: "" })));
  expect(await indexesFrom("a", 1)).toEqual(indexes.slice(0, ENTRIES_PER_READ));
  await store.trim("a", indexes.at(-2));
  expect(await indexesFrom("a", 0)).toEqual(indexes.slice(-2));

  await Promise.all([store.touch("a", 1000), store.touch("ab", 1000), store.touch("ab", 3000)]);
  expect(await store.countRooms()).toBe(2);
  await store.deleteIdle(2000);
  expect([await store.countRooms(), await indexesFrom("a", 0), await indexesFrom("ab", 0)]).toEqual(
    [1, [], [0]],
  );
};
