import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** V8's defaults cost a busy bot 130 MB more, and long pauses on a small machine. */
export function tuneHeap(): void {
  // A burst keeps many turns alive at once, after which V8 would put every later turn in the old heap.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // With memory to spare, the heap would grow fourfold between collections.
  setFlagsFromString('--heap-growing-percent=50');
  // The marking threads would take the cores that turns are waiting for.
  if (availableParallelism() <= 2) setFlagsFromString('--no-concurrent-marking');
}
