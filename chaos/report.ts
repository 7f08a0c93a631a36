import { CLAIMS, type Claim } from './claims.ts';
import type { Verdict } from './verdict.ts';

export interface Outcome extends Verdict {
  faults: Record<string, number>;
  crashes: number;
}

const VIOLATIONS_SHOWN = 5;

function line(label: string, value: string | number): void {
  console.log(`  ${label.padEnd(44)}${value.toLocaleString('en-US').padStart(8)}`);
}

/** Prints an outcome and says whether it passes: all claims hold or, under sabotage, that claim is broken. */
export function report({ faults, counts, violations, crashes }: Outcome, sabotage?: Claim): boolean {
  const figures = Object.entries({ ...faults, ...counts });
  for (const [label, count] of figures) line(label, count);
  line('exits that the storm did not cause', crashes);
  for (const [claim, words] of Object.entries(CLAIMS)) {
    const own = violations.filter((violation) => violation.claim === claim);
    line(words, own.length === 0 ? 'holds' : `BROKEN ${own.length}×`);
    for (const { detail } of own.slice(0, VIOLATIONS_SHOWN)) console.log(`    ${detail}`);
  }
  if (sabotage) {
    const isCaught = violations.some(({ claim }) => claim === sabotage);
    console.log(isCaught ? '  The sabotage was caught.' : '  THE SABOTAGE WENT UNNOTICED.');
    return isCaught;
  }
  const missing = figures.filter(([, count]) => count === 0).map(([label]) => label);
  if (missing.length > 0) console.log(`  THE RUN PROVES NOTHING ABOUT: ${missing.join(', ')}`);
  return violations.length + missing.length + crashes === 0;
}
