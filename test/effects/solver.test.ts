import { left } from "fp-ts/Either";
import { asyncScheduler, firstValueFrom } from "rxjs";
import { expect, test } from "vitest";
import { loadSolverAndRun } from "../../src/effects/solver.js";

const solving = (loadSolver) =>
  firstValueFrom(loadSolverAndRun({ loadSolver }, (solve) => solve(), asyncScheduler));

test("a solver whose code cannot be loaded is a problem of the network", async () => {
  const result = await solving(() => Promise.reject(new TypeError("offline")));
  expect(result).toMatchObject(left({ code: "network" }));
});

test("a solver that throws is a fault, which has that error's message", async () => {
  const result = await solving(async () => () => {
    throw new Error("boom");
  });
  expect(result).toEqual(left({ code: "fault", message: expect.stringContaining("boom") }));
});
