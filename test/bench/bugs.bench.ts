// Three testers hunt for fourteen planted bugs. Each has the processor time that `checkGame` takes to
// pass the correct game. `npm run bench -- bugs 3` repeats it all with three seeds.
import { join, resolve } from "node:path";
import { build } from "vite";
import { BUGS, GAMES } from "./bugs/list.js";
import { cpuMs, figure, target } from "./measure.js";

const STEPS = 1_000_000;
const seeds = Array.from({ length: Number(process.argv[2] ?? 1) }, (_, at) => `hunt${at + 1}`);

let copies = 0;

/** Builds a copy of a game's rules with one edit, in one bundle with the testers. */
const copyOf = async ({ module, name }, [file, from, to]: readonly string[] = []) => {
  const outDir = resolve(`node_modules/.cache/bench/bugs/copy-${++copies}`);
  let edits = 0;
  const plant = {
    name: "plant",
    enforce: "pre" as const,
    transform: (code: string, id: string) => {
      if (id.endsWith("/bugs/testers.ts")) {
        return `${code}\nexport { ${name} as game } from ${JSON.stringify(resolve(module))};`;
      }
      return file && id === resolve(file) ? code.replaceAll(from!, () => (edits++, to!)) : code;
    },
  };
  await build({
    configFile: false,
    logLevel: "error",
    plugins: [plant],
    resolve: { tsconfigPaths: true },
    ssr: { noExternal: ["fp-ts", "io-ts"] },
    build: { ssr: "test/bench/bugs/testers.ts", outDir, target: "node20" },
  });
  if (file && edits !== 1) throw new Error(`${file} has ${JSON.stringify(from)} ${edits} times.`);
  return import(/* @vite-ignore */ join(outDir, "testers.js"));
};

const found = { explorer: 0, randomPlay: 0, fastCheck: 0 };

for (const [title, listing] of Object.entries(GAMES)) {
  const bugs = BUGS.filter(({ game }) => game === title);
  const invariantsFor = (game, chosen) =>
    Object.fromEntries(chosen.map(({ name, holds }) => [name, (state) => holds(state, game)]));

  const correct = await copyOf(listing);
  const before = cpuMs();
  const invariants = invariantsFor(correct.game, bugs);
  if (correct.explorer(correct.game, listing, invariants, seeds[0], STEPS) !== undefined) {
    throw new Error(`An invariant does not hold for the correct ${title}.`);
  }
  const ms = cpuMs() - before;
  figure(`${title}, each tester's time`, ms / 1000, "s");

  for (const bug of bugs) {
    const { game, ...testers } = await copyOf(listing, bug.edit);
    const holds = (state) => bug.holds(state, game);
    const results = Object.keys(found).map((tester) => {
      const lengths = seeds.map((seed) =>
        tester === "explorer"
          ? testers.explorer(game, listing, { [bug.name]: holds }, seed, STEPS)
          : testers[tester](game, listing, holds, seed, ms),
      );
      found[tester] += lengths.filter((length) => length !== undefined).length / seeds.length;
      return `${tester} ${lengths.map((length) => length ?? "-").join(" ")}`;
    });
    console.log(`         ${bug.name}: ${results.join(", ")}`);
  }
}

figure("bugs found by random play", found.randomPlay);
figure("bugs found by fast-check", found.fastCheck);
target("bugs found by the explorer", found.explorer, { atLeast: 12 });
const ratio = found.explorer / Math.max(found.randomPlay, found.fastCheck);
target("those over the better of the others", ratio, { atLeast: 2 });
