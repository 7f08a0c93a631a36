export interface Figure {
  work: string;
  measured: number;
  unit: string;
  /** The figure should be below this. */
  limit?: number;
}

export function percentile(samples: number[], share: number): number {
  return (
    samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))] ?? 0
  );
}

export function timed(job: () => unknown): number {
  const began = performance.now();
  job();
  return performance.now() - began;
}

export function printFigure({ work, measured, unit, limit }: Figure): void {
  const verdict = limit === undefined ? '' : `under ${limit}: ${measured < limit ? 'met' : 'MISSED'}`;
  console.log(`| ${work} | ${Number(measured.toPrecision(3))} ${unit} | ${verdict} |`);
}
