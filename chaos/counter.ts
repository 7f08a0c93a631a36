/** Counts each kind of fault or event. One that is expected and never happens stays at 0, which fails the run. */
export class Counter {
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
