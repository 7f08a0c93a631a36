/** Counts each kind of fault. A kind that is expected and never strikes stays at 0, which fails the run. */
export class Tally {
  readonly counts: Record<string, number> = {};

  expect(kinds: string[]): void {
    for (const kind of kinds) this.counts[kind] ??= 0;
  }

  add(kind: string): void {
    this.counts[kind] = (this.counts[kind] ?? 0) + 1;
  }

  get isComplete(): boolean {
    return Object.values(this.counts).every((count) => count > 0);
  }
}
