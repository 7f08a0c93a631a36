import { entry } from '../../kernel/campaign.ts';
import { type Game, topFrame } from '../../kernel/state.ts';
import { layerArt } from '../../pictures/sprites.ts';
import { actorsOf, markAt } from './actors.ts';
import { actOf } from './boss.ts';
import { describeLevel } from './describe.ts';
import { type LevelFrame, viewportOf } from './frame.ts';
import type { Layout, Position } from './layout.ts';
import { gathered, isArmed, isExitOpen, isGateOpen, layoutOf, pickupAt } from './layout.ts';
import { nameOf, settingsOf } from './looks.ts';
import { outcomeOf, type PadMove } from './movement.ts';
import type { Cell, Landing, PlatformerActor, PlatformerPicture } from './picture-data.ts';
import { LIVES, livesOf, recordOf } from './records.ts';
import type { Level, TileKind } from './schema.ts';
import { columnOf, rowOf, type Spot } from './tiles.ts';

const JUMPS: PadMove[] = ['leap-left', 'jump-left', 'up', 'jump-right', 'leap-right'];

type Project = (spot: Spot) => Cell;

function shownTile(layout: Layout, position: Position, hasSecret: boolean, spot: Spot): TileKind {
  const tile = layout.tiles[spot] as TileKind;
  const isGone =
    ((tile === 'point' || tile === 'weapon') && !pickupAt(layout, position, spot)) ||
    (tile === 'gate' && isGateOpen(layout, position)) ||
    (tile === 'secret' && hasSecret);
  if (!isGone) return tile;
  return layout.wet[spot] ? 'water' : 'air';
}

function shownActors(layout: Layout, position: Position, cellOf: Project): PlatformerActor[] {
  return actorsOf(layout, position).map(({ at, side, path, lane, ...rest }) => ({
    ...rest,
    at: cellOf(at),
    facing: side < 0 ? 'left' : 'right',
    path: path.map(cellOf),
    ...(lane && { lane: [cellOf(lane[0]), cellOf(lane[1])] }),
  }));
}

function landingsOf(layout: Layout, position: Position, cellOf: Project): Landing[] {
  return JUMPS.flatMap((move) => {
    const outcome = outcomeOf(layout, position, move);
    if (!outcome) return [];
    const { trail, harm, position: after } = outcome;
    if (move === 'up' && after.at === position.at) return [];
    return [{ move, path: trail.map(cellOf), at: cellOf(after.at), isHarmful: harm !== undefined }];
  });
}

function rivalOf({ rival }: Level, { moves, camera }: LevelFrame): PlatformerPicture['rival'] {
  if (!rival) return undefined;
  const last = rival.route.length - 1;
  const cellAt = (index: number): Cell => {
    const [x, y] = rival.route[Math.min(index, last)] as Cell;
    return [x - camera[0], y - camera[1]];
  };
  return { name: rival.name, at: cellAt(moves), next: cellAt(moves + 1), clicksLeft: last - moves };
}

function bossOf({ boss }: Level, layout: Layout, position: Position): PlatformerPicture['boss'] {
  if (!boss) return undefined;
  const act = actOf(layout, position) ?? (isExitOpen(layout, position) ? 'beaten' : 'asleep');
  return { name: boss.name, hits: position.hits, of: layout.posts.length, act };
}

/** A result may be shown again long after its win, over a level that has since been reset. */
function shownPosition({ allTaken, posts }: Layout, { phase, position }: LevelFrame): Position {
  return phase === 'won' ? { ...position, taken: allTaken, hits: posts.length } : position;
}

export function levelPicture({ campaign, state }: Game, frame: LevelFrame): PlatformerPicture {
  const level = entry(campaign, 'levels', frame.id);
  const settings = settingsOf(campaign);
  const layout = layoutOf(level);
  const { camera } = frame;
  const position = shownPosition(layout, frame);
  const [columns, rows] = viewportOf(layout);
  const cellOf: Project = (spot) => [columnOf(layout, spot) - camera[0], rowOf(layout, spot) - camera[1]];
  const isInView = ([x, y]: Cell): boolean => x >= 0 && x < columns && y >= 0 && y < rows;
  const grid: Spot[][] = [];
  const spots: Spot[] = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) spots.push((camera[1] + y) * layout.width + camera[0] + x);
    grid.push(spots.slice(-columns));
  }
  const phase = topFrame(state) === frame ? frame.phase : 'story';
  const { hasSecret } = recordOf(state, frame.id);
  const hero = { at: cellOf(position.at), facing: frame.facing, isArmed: isArmed(layout, position) };
  const actors = shownActors(layout, position, cellOf).filter(({ at, path }) => [at, ...path].some(isInView));
  const shown: Omit<PlatformerPicture, 'alt'> = {
    kind: 'stage',
    colour: level.colour ?? settings.colour,
    art: layerArt(settings.picture, level.picture),
    origin: camera,
    levelSize: [layout.width, layout.height],
    tiles: grid.map((row) => row.map((spot) => shownTile(layout, position, hasSecret, spot))),
    water: spots.filter((spot) => layout.wet[spot]).map(cellOf),
    isExitOpen: isExitOpen(layout, position),
    hero,
    actors,
    marks: spots.filter((spot) => markAt(layout, position, spot)).map(cellOf),
    trail: frame.trail.map(cellOf),
    shot: frame.shot.map(cellOf),
    hurtAt: frame.hurtAt === undefined ? undefined : cellOf(frame.hurtAt),
    landings: phase === 'playing' ? landingsOf(layout, position, cellOf) : [],
    rival: rivalOf(level, frame),
    boss: bossOf(level, layout, position),
    hud: {
      level: level.name,
      lives: livesOf(state),
      maxLives: LIVES,
      pointName: nameOf(campaign, level, 'point'),
      points: gathered(layout, position),
      of: layout.pickups.length,
      par: level.par,
    },
    phase,
  };
  return Object.assign(shown, { alt: describeLevel(shown, (kind) => nameOf(campaign, level, kind)) });
}
