import type { Point } from '../../canvas/frame.ts';
import type { Scene } from '../../canvas/shapes.ts';

/** Paints the way from the hero's hand to where the move falls. */
export type StrikePainter = (scene: Scene, from: Point, to: Point) => void;
