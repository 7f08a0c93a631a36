import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/**
 * Set here because NODE_OPTIONS refuses these flags, and `npx gatebound` has no command line of Node's.
 * They trade processor time for memory: over 12,000 clicks of the benchmark's walk, 265 MB and 1.14 ms a click,
 * against 376 MB and 0.88 ms without them. Each figure is from one run on two busy cores, so the times are rough.
 */
export function tuneHeap(): void {
  // After a burst, V8 would put every later turn in the old heap. Without this flag alone: 1.34 ms a click.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // The heap would grow fourfold between collections. Without this flag alone: 351 MB.
  // The figures here were taken with 50, which lets a walk of several minutes reach 309 MB.
  setFlagsFromString('--heap-growing-percent=30');
  // The marking threads would take the cores that turns are waiting for. Without this flag alone: 1.41 ms a click.
  if (availableParallelism() <= 2) setFlagsFromString('--no-concurrent-marking');
}
