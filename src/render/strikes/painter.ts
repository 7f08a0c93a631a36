import type { Brush } from '../brush.ts';
import type { Point } from '../frame.ts';

/** Paints the way from the hero's hand to where the move falls. */
export type Painter = (brush: Brush, from: Point, to: Point) => void;
