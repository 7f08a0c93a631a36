export interface Figure {
  work: string;
  measured: number;
  unit: string;
  /** The target, if there is one. */
  most?: number;
  least?: number;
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

export function printFigure({ work, measured, unit, most, least }: Figure): void {
  const isMet = measured <= (most ?? Infinity) && measured >= (least ?? -Infinity);
  const target =
    most !== undefined ? (least ? `${least} to ${most}` : `at most ${most}`) : least && `at least ${least}`;
  const verdict = target ? `${target}: ${isMet ? 'met' : '**missed**'}` : '';
  console.log(
    `| ${work} | ${Number(measured.toPrecision(3)).toLocaleString('en-US')} ${unit} | ${verdict} |`,
  );
}
