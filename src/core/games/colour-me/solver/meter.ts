/** A step is this many visits to an array slot, which take about the same time on any board. */
const VISITS_PER_STEP = 1000;

/** About a millisecond of warm code. */
const VISITS_PER_SLICE = 500_000;

/** Code that has yet to be compiled is far slower, so slices start this short, and lengthen. */
const FIRST_SLICE = 2000;

/** Counts one phase's work, for the budget and for knowing when to yield. */
export class Meter {
  private visits = 0;
  private slice = FIRST_SLICE;
  private earlierSteps = 0;

  steps(): number {
    return this.earlierSteps + Math.floor(this.visits / VISITS_PER_STEP);
  }

  charge(visits: number): void {
    this.visits += visits;
  }

  /** True once for each slice of work: the caller then yields. */
  isPauseDue(): boolean {
    if (this.visits < this.slice) return false;
    this.earlierSteps = this.steps();
    this.visits %= VISITS_PER_STEP;
    this.slice = Math.min(this.slice + FIRST_SLICE, VISITS_PER_SLICE);
    return true;
  }
}
