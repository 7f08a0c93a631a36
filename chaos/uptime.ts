import type { Span } from './record.ts';

type Need = 'gateway' | 'database';

/** When a player could have moved, by the storm's own account of what it took away and gave back. */
export class Uptime {
  readonly spans: Span[] = [];
  private readonly missing = new Set<Need>(['gateway']);

  get isUp(): boolean {
    return this.missing.size === 0;
  }

  lose(need: Need): void {
    if (this.isUp) (this.spans.at(-1) as Span).to = Date.now();
    this.missing.add(need);
  }

  regain(need: Need): void {
    if (this.missing.delete(need) && this.isUp)
      this.spans.push({ from: Date.now(), to: Number.MAX_SAFE_INTEGER });
  }
}
