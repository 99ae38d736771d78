/** Milliseconds that one call takes. */
export const time = (task: () => unknown): number => {
  const start = performance.now();
  task();
  return performance.now() - start;
};

/** The processor time that this process has taken so far. */
export const cpuMs = (): number => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!;

/** The least time of each task. They take turns, so that a busy moment hits them all alike. */
export const race = (rounds: number, ...tasks: (() => unknown)[]): number[] => {
  const best = tasks.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    tasks.forEach((task, index) => (best[index] = Math.min(best[index]!, time(task))));
  }
  return best;
};

/** Megabytes of heap that the value keeps alive. */
export const retained = <A>(make: () => A): { value: A; megabytes: number } => {
  const used = (): number => {
    globalThis.gc!();
    return process.memoryUsage().heapUsed;
  };
  const before = used();
  const value = make();
  return { value, megabytes: (used() - before) / 1e6 };
};

const short = (value: number): string =>
  value.toLocaleString("en-GB", { maximumSignificantDigits: 4 });

export const figure = (label: string, value: number, unit = ""): void =>
  console.log(`       ${label}: ${short(value)} ${unit}`.trimEnd());

/** Prints a figure beside its target. A miss fails the run. */
export const target = (
  label: string,
  value: number,
  bound: { atMost: number } | { atLeast: number },
): void => {
  const met = "atMost" in bound ? value <= bound.atMost : value >= bound.atLeast;
  const wanted = "atMost" in bound ? `at most ${bound.atMost}` : `at least ${bound.atLeast}`;
  console.log(`${met ? "met   " : "MISSED"} ${label}: ${short(value)} (${wanted})`);
  if (!met) process.exitCode = 1;
};
