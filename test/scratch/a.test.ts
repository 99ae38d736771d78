import { test } from "vitest";
import { appendFileSync } from "node:fs";
import { defineGame, object, oneOf, wholeNumber } from "../../src/core/kit.js";
import { harness, newBrowser, colourMeHarness } from "../support/harness.js";
import { visit, advance } from "../core/history/support.js";
import { pick, stripes } from "../support/games.js";
const log = (...a) => appendFileSync("/tmp/rev.log", a.map(x => typeof x === "string" ? x : JSON.stringify(x)).join(" ") + "\n");
const rules = (more = {}, k = 1) => defineGame({ name: "sum", setup: object({ id: wholeNumber(0) }), event: object({ type: oneOf(["add"]), n: wholeNumber(1, 9) }),
  deal: (d) => ({ id: Math.floor(Date.now() % 1000) + c++ }), init: () => ({ status: "playing", sum: 0, t: 0 }),
  update: (s, { n }) => ({ status: s.sum + n*k >= 20 ? "won" : "playing", sum: s.sum + n*k, t: s.t + 1 }), ...more });
let c = 0; const add = (n) => ({ type: "add", n });
test("hint in second tab", async () => {
  const a = await visit({ seed: "x" }); advance(a, 3); await a.settle();
  const b = await visit({ seed: "x" }, a.browser); b.send("hint"); await b.settle(); b.wait(2000); await b.settle();
  log("H1 b", b.tree().line.help, (await a.browser.all("lines")).map(l => l.help)); b.close();
  advance(a, 1); await a.settle();
  log("H1 a", a.tree().line.help, (await a.browser.all("lines")).map(l => l.help));
});
test("hint erased by other tab seek", async () => {
  const a = await visit({ seed: "x" }); advance(a, 3); await a.settle();
  const b = await visit({ seed: "x" }, a.browser);
  a.send("hint"); await a.settle(); a.wait(2000); await a.settle();
  b.send("seek", { index: 1 }); b.wait(2000); await b.settle();
  const r = await a.reload(); log("H1b", a.tree().line.help, r.tree().line.help);
});
test("conflict on the winning move", async () => {
  const br = Object.assign(newBrowser(), { broadcasts: false }); const open = harness(rules());
  const a = await open({ autosave: true }, br).settle(); a.play(add(9), add(9)); await a.settle();
  const b = await open({ autosave: true }, br).settle(); b.play(add(1)); await b.settle(); b.close();
  a.play(add(5)); await a.settle();
  log("H2", a.heard("game-over").map(x => x.help ?? "clean"), a.tree().line.help, a.tree().line.helpAtEnd);
  a.send("newGame"); await a.settle(); a.send("bringBack"); await a.settle(); log("H2 back", a.snapshot(), a.tree().line.help);
});
for (const autosave of [undefined, true]) test("old rules come back", async () => {
  const a = await harness(rules())({ autosave }).settle(); a.play(add(1)); await a.settle(); a.send("newGame"); await a.settle();
  a.redefine(rules({}, 2)); await a.settle(); a.send("bringBack"); await a.settle(); a.play(add(1));
  log("H3", autosave ?? false, a.snapshot(), a.tree().timeline.game === a.session().declaration.game, a.said());
  a.send("restart"); a.play(add(1)); log("H3 restart", a.snapshot());
});
test("head of line", async () => {
  const open = harness(rules({ turn: s => s.t % 2, winner: s => { if (s.status === "won") throw new Error("boom"); } }));
  const a = await open({ autosave: true }).settle(); a.play(add(9), add(9)); await a.settle(); a.play(add(9)); await a.settle();
  log("H4 errors", a.heard("game-error"));
  a.send("newGame"); await a.settle(); a.play(add(1), add(2), add(3)); await a.settle(); a.wait(5000); await a.settle();
  a.send("away"); await a.settle(); a.send("away"); await a.settle();
  log("H4 errors", a.heard("game-error").length);
  const r = await a.reload(); log("H4 resumed", r.snapshot(), (await r.history()).map(x => x.eventCount));
});
test("journal dropped on failure", async () => {
  const a = await visit({ seed: "x" }); advance(a, 2); await a.settle();
  a.browser.refuses = () => new DOMException("Connection lost", "UnknownError");
  advance(a, 3); a.send("away"); const j = a.browser.local.keys(); await a.settle();
  a.browser.refuses = undefined; a.wait(60000); await a.settle();
  log("H5", j, a.browser.local.keys(), (await a.browser.all("lines")).map(l => l.length)); a.crash();
  const r = await visit({ seed: "x" }, a.browser); log("H5 resumed", r.tree().cursor);
});
test("undo after restart after reload", async () => {
  const a = await visit({ seed: "x" }); advance(a, 3); a.send("restart"); await a.settle();
  const r = await a.reload(); r.send("undo"); await r.settle(); log("H6", r.tree().cursor, r.said());
});
test("save dropped", async () => {
  const a = await visit({ seed: "x" }); advance(a, 3); await a.settle(); a.send("newGame"); await a.settle();
  a.send("bringBack"); a.send("save"); a.send("newGame"); await a.settle();
  log("H7", (await a.browser.all("pointers")).map(p => p.kind), a.heard("game-error"));
});
test("tab's game evicted", async () => {
  const br = newBrowser({ budget: 12000 });
  const a = await visit({}, br); advance(a, 3); await a.settle(); const id = a.tree().line.gameId;
  const b = await visit({}, br);
  for (let i = 0; i < 12; i++) { b.send("newGame"); await b.settle(); advance(b, 2); await b.settle(); }
  const r = await a.reload(); log("H8", r.tree().line.gameId === id, (await r.history()).some(g => g.id === id));
});
test("many tries", async () => {
  const a = await harness(rules())({ autosave: true }).settle();
  for (const n of [10, 1000, 2000]) {
    for (let i = 0; i < n; i++) { a.send("restart"); a.play(add(1)); }
    await a.settle(); a.wait(2000); await a.settle(); a.send("restart"); a.play(add(1)); await a.settle();
    const t = performance.now(); for (let i = 0; i < 8; i++) { a.play(add(1)); await a.settle(); }
    log("H9", a.tree().others.length, (performance.now() - t) / 8);
  }
}, 100000);
test("save, hint, reload, load without autosave", async () => {
  const a = await colourMeHarness({ seed: "x" }).settle(); advance(a, 3); a.send("save"); await a.settle(); a.send("hint"); await a.settle(); a.wait(3000); await a.settle();
  const r = await a.reload(); r.send("load"); await r.settle(); log("H10", a.tree().line.help, r.tree().cursor, r.tree().line.help);
});
test("delete fails", async () => {
  const a = await visit({}); advance(a, 3); await a.settle(); a.send("newGame"); await a.settle();
  a.browser.refuses = () => new DOMException("x", "UnknownError"); await a.deleteRow(() => true);
  log("H11", a.heard("game-error"), (await a.history()).length);
});
