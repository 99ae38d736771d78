// What the exchange of Math costs: for each call of an author's function, and for each use of Math in a frame.
import { wrapWithExactMath } from "../../src/core/game/exact-math.js";
import { figure, race } from "./measure.js";

const CALLS = 200_000;

/** Each use compiles its own loop, since an engine would otherwise optimise one for both kinds of `Math`. */
const loopOf = (call: string, name: string) =>
  new Function(`
    let ${name} = 0;
    for (let x = 0; x < ${CALLS / 100}; x += 0.01) ${name} += Math.${call};
    return ${name};`);

for (const call of ["sin(x)", "atan2(x, 3)", "hypot(x, 3)", "exp(-x / 100)", "pow(x, 1.15)"]) {
  const [engine, exact] = race(9, loopOf(call, "a"), wrapWithExactMath(loopOf(call, "b")));
  figure(`${call}, the kit's`, (exact * 1e6) / CALLS, "ns");
  figure(`${call}, the kit's over the engine's`, exact / engine);
}

const nothing = wrapWithExactMath(() => {});
const exchanging = () => {
  for (let n = 0; n < CALLS; n++) nothing();
};

figure("one exchange", (race(9, exchanging)[0] * 1e6) / CALLS, "ns");
Object.freeze(globalThis);
figure("one exchange, where globalThis is frozen", (race(5, exchanging)[0] * 1e6) / CALLS, "ns");
