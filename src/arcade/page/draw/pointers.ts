import type { ArcadeSpriteKind } from '../../../game/arcade/level.ts';
import type { Point } from '../../../game/arcade/units.ts';
import { round } from '../../../render/canvas/path-data.ts';
import { outlined } from '../../../render/platformer/outlined-shapes.ts';
import { GOLD, RED } from '../../../render/platformer/theme.ts';
import { inTiles, type Moment } from './moment.ts';
import { RIVAL } from './runners.ts';
import { spriteStamp } from './sprites.ts';
import { centred, clamp, type View } from './view.ts';

/** How near the gate or the exit the hero must be to be shown what is still missing. */
const NEAR_TILES = 7;

function drawPointer(view: View, place: Point, kind: ArcadeSpriteKind, colour: string): void {
  const target = inTiles(place);
  if (view.shows(target.x, target.y - 0.5, 0.4)) return;
  const x = clamp(target.x, view.left + 0.9, view.left + view.columns - 0.9);
  // The page's counters take the top corners.
  const y = clamp(target.y - 0.5, view.top + 2.2, view.top + view.rows - 0.9);
  const bubble = view.stamp(`pointer ${colour}`, centred(40), (scene) =>
    outlined(scene, `${round(0, 0, 22)}M18 -12L36 0L18 12z`, colour),
  );
  view.pose(bubble, x, y, { turn: Math.atan2(target.y - 0.5 - y, target.x - x) });
  view.put(spriteStamp(view, kind, 28), x, y + 0.29);
}

function isAtShutWay({ level, state }: Moment): boolean {
  const hero = inTiles(state.hero);
  const start = Math.floor(hero.y - 0.5) * level.width;
  const [from, to] = [hero.x - NEAR_TILES, hero.x + NEAR_TILES].map(
    (x) => start + clamp(Math.floor(x), 0, level.width),
  );
  return !state.isGateOpen && (state.isAtExit || level.tiles.slice(from, to).includes('gate'));
}

/** Bubbles at the edge of the view, for what matters and is out of sight. */
export function drawPointers(view: View, moment: Moment): void {
  const { boss, rival, hero, taken } = moment.state;
  if (rival) drawPointer(view, rival, 'rival', RIVAL);
  if (boss && boss.mode !== 'asleep' && boss.mode !== 'beaten') drawPointer(view, boss, 'boss', RED);
  if (!isAtShutWay(moment)) return;
  const distance = ({ x, y }: Point): number => Math.hypot(x - hero.x, y - hero.y);
  const [nearest] = moment.level.pickups
    .filter(({ kind }, index) => kind !== 'secret' && !taken[index])
    .sort((one, other) => distance(one) - distance(other));
  if (nearest) drawPointer(view, nearest, nearest.kind, GOLD);
}
