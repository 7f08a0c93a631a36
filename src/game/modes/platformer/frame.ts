import { z } from 'zod';
import { addressSchema } from '../../kernel/state.ts';
import { firstPosition } from './actors.ts';
import { isBossAwake, type Layout, type Position, positionSchema } from './layout.ts';
import type { Cell, Facing } from './picture-data.ts';
import { columnOf, rowOf, type Spot, type TileMap } from './tiles.ts';

const MOST = { columns: 12, rows: 8 };

/** The tiles kept in view before and after a spot, along one axis. */
type Margins = [before: number, after: number];

/** Two leaps ahead, so that the tile after a landing is seen too. */
const ACROSS: Record<Facing, Margins> = { left: [6, 4], right: [4, 6] };
/** One more than a jump above, which shows what is on the next floor. */
const UPRIGHT: Margins = [3, 2];
/** What the hero keeps when the view leans towards a boss: the reach of a leap and of a jump. */
const LEAST: Record<'across' | 'upright', Margins> = { across: [3, 3], upright: [2, 1] };

export function viewportOf({ width, height }: TileMap): Cell {
  return [Math.min(width, MOST.columns), Math.min(height, MOST.rows)];
}

/** Keeps each subject in view in turn, so that the last has its way. */
function follow(from: number, subjects: [number, Margins][], span: number, whole: number): number {
  const near = subjects.reduce(
    (edge, [at, [before, after]]) => Math.min(at - before, Math.max(at + after + 1 - span, edge)),
    from,
  );
  return Math.max(0, Math.min(whole - span, near));
}

/** The viewport's top left. It looks the way the hero faces, and takes in a woken boss where both fit. */
export function cameraOn(layout: Layout, position: Position, facing: Facing, [x, y]: Cell): Cell {
  const [columns, rows] = viewportOf(layout);
  const [column, row] = [columnOf(layout, position.at), rowOf(layout, position.at)];
  const across: [number, Margins][] = [[column, ACROSS[facing]]];
  const upright: [number, Margins][] = [[row, UPRIGHT]];
  if (isBossAwake(layout, position)) {
    const boss = layout.posts[position.hits] as Spot;
    across.push([columnOf(layout, boss), [1, 1]], [column, LEAST.across]);
    upright.push([rowOf(layout, boss), [1, 1]], [row, LEAST.upright]);
  }
  return [follow(x, across, columns, layout.width), follow(y, upright, rows, layout.height)];
}

export const frameSchema = addressSchema.extend({
  stamp: z.int(),
  phase: z.enum(['playing', 'paused', 'won']),
  position: positionSchema,
  /** Moves since the level last began, which is how far a rival has come. */
  moves: z.int().min(0),
  camera: z.tuple([z.int(), z.int()]),
  facing: z.enum(['left', 'right']),
  trail: z.array(z.int()),
  shot: z.array(z.int()),
  hurtAt: z.int().optional(),
  isHinted: z.boolean(),
  /** The choice of the pause menu that waits for a yes or a no. */
  confirming: z.string().optional(),
});
export type LevelFrame = z.output<typeof frameSchema>;

export function freshFrame(id: string, layout: Layout): LevelFrame {
  const { start, stamp } = layout;
  const position = firstPosition(layout);
  return {
    mode: 'stage',
    id,
    stamp,
    phase: 'playing',
    position,
    moves: 0,
    // As far right and up as the margins allow, which is where most levels lead.
    camera: cameraOn(layout, position, 'right', [
      columnOf(layout, start),
      rowOf(layout, start) - layout.height,
    ]),
    facing: 'right',
    trail: [],
    shot: [],
    isHinted: false,
  };
}
