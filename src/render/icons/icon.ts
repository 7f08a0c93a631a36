import type { Path2D } from '../canvas/backend.ts';
import type { Box } from '../canvas/frame.ts';

export interface Icon {
  path: Path2D;
  /** The part of its 512-unit square that it really covers. */
  bounds: Box;
}

/** An icon as a page is sent it, since a browser can neither measure a path nor take one apart. */
export interface IconData {
  /** Path data for each closed loop. Together they are the outline. */
  loops: string[];
  bounds: Box;
}
