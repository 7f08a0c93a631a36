import { entry } from '../../kernel/campaign.ts';
import { type Game, topFrame } from '../../kernel/state.ts';
import { layerArt } from '../../pictures/sprites.ts';
import { actorsOf } from './actors.ts';
import { viewportOf } from './camera.ts';
import { describeStage } from './describe.ts';
import type { StageFrame } from './frame.ts';
import { type Board, boardOf } from './layout.ts';
import { nameOf, settingsOf } from './looks.ts';
import { markAt } from './marks.ts';
import { type Move, outcomeOf } from './movement.ts';
import type { Cell, StageActor, StageLanding, StagePicture } from './picture-data.ts';
import { gathered, isArmed, isExitOpen, isGateOpen, type Position, pickupAt } from './position.ts';
import { LIVES, livesOf, recordOf } from './records.ts';
import type { StageLevel, TileKind } from './schema.ts';
import { columnOf, rowOf, type Spot } from './tiles.ts';

const JUMPS: Move[] = ['leap-left', 'jump-left', 'up', 'jump-right', 'leap-right'];

type Project = (spot: Spot) => Cell;

function shownTile(board: Board, position: Position, hasSecret: boolean, spot: Spot): TileKind {
  const tile = board.tiles[spot] as TileKind;
  const isGone =
    ((tile === 'point' || tile === 'weapon') && !pickupAt(board, position, spot)) ||
    (tile === 'gate' && isGateOpen(board, position)) ||
    (tile === 'secret' && hasSecret);
  if (!isGone) return tile;
  return board.wet[spot] ? 'water' : 'air';
}

function shownActors(board: Board, position: Position, cellOf: Project): StageActor[] {
  return actorsOf(board, position).map(({ at, side, path, lane, ...rest }) => ({
    ...rest,
    at: cellOf(at),
    facing: side < 0 ? 'left' : 'right',
    path: path.map(cellOf),
    ...(lane && { lane: [cellOf(lane[0]), cellOf(lane[1])] }),
  }));
}

function landingsOf(board: Board, position: Position, cellOf: Project): StageLanding[] {
  return JUMPS.flatMap((move) => {
    const outcome = outcomeOf(board, position, move);
    if (!outcome) return [];
    const { trail, harm, position: after } = outcome;
    if (move === 'up' && after.at === position.at) return [];
    return [{ move, path: trail.map(cellOf), at: cellOf(after.at), isHarmful: harm !== undefined }];
  });
}

function rivalOf({ rival }: StageLevel, { moves, camera }: StageFrame): StagePicture['rival'] {
  if (!rival) return undefined;
  const last = rival.route.length - 1;
  const cellAt = (index: number): Cell => {
    const [x, y] = rival.route[Math.min(index, last)] as Cell;
    return [x - camera[0], y - camera[1]];
  };
  return { name: rival.name, at: cellAt(moves), next: cellAt(moves + 1), clicksLeft: last - moves };
}

function bossOf({ boss }: StageLevel, board: Board, position: Position): StagePicture['boss'] {
  if (!boss) return undefined;
  const doing = isGateOpen(board, position) ? (board.cycle[position.act] ?? 'rest') : 'asleep';
  const act = isExitOpen(board, position) ? 'beaten' : doing;
  return { name: boss.name, hits: position.hits, of: board.posts.length, act };
}

/** A result may be shown again long after its win, over a level that has since been reset. */
function shownPosition({ allTaken, posts }: Board, { phase, position }: StageFrame): Position {
  return phase === 'won' ? { ...position, taken: allTaken, hits: posts.length } : position;
}

export function stagePicture({ campaign, state }: Game, frame: StageFrame): StagePicture {
  const level = entry(campaign, 'levels', frame.id);
  const settings = settingsOf(campaign);
  const board = boardOf(level);
  const { camera } = frame;
  const position = shownPosition(board, frame);
  const [columns, rows] = viewportOf(board);
  const cellOf: Project = (spot) => [columnOf(board, spot) - camera[0], rowOf(board, spot) - camera[1]];
  const isInView = ([x, y]: Cell): boolean => x >= 0 && x < columns && y >= 0 && y < rows;
  const grid: Spot[][] = [];
  const spots: Spot[] = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) spots.push((camera[1] + y) * board.width + camera[0] + x);
    grid.push(spots.slice(-columns));
  }
  const phase = topFrame(state) === frame ? frame.phase : 'story';
  const { hasSecret } = recordOf(state, frame.id);
  const hero = { at: cellOf(position.at), facing: frame.facing, isArmed: isArmed(board, position) };
  const actors = shownActors(board, position, cellOf).filter(({ at, path }) => [at, ...path].some(isInView));
  const shown: Omit<StagePicture, 'alt'> = {
    kind: 'stage',
    colour: level.colour ?? settings.colour,
    art: layerArt(settings.picture, level.picture),
    origin: camera,
    levelSize: [board.width, board.height],
    tiles: grid.map((row) => row.map((spot) => shownTile(board, position, hasSecret, spot))),
    water: spots.filter((spot) => board.wet[spot]).map(cellOf),
    isExitOpen: isExitOpen(board, position),
    hero,
    actors,
    marks: spots.filter((spot) => markAt(board, position, spot)).map(cellOf),
    trail: frame.trail.map(cellOf),
    shot: frame.shot.map(cellOf),
    hurtAt: frame.hurtAt === undefined ? undefined : cellOf(frame.hurtAt),
    landings: phase === 'playing' ? landingsOf(board, position, cellOf) : [],
    rival: rivalOf(level, frame),
    boss: bossOf(level, board, position),
    hud: {
      level: level.name,
      lives: livesOf(state),
      maxLives: LIVES,
      pointName: nameOf(campaign, level, 'point'),
      points: gathered(board, position),
      of: board.pickups.length,
      par: level.par,
    },
    phase,
  };
  return { ...shown, alt: describeStage(shown, (kind) => nameOf(campaign, level, kind)) };
}
