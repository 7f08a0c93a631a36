import type { Campaign } from '../../kernel/campaign.ts';
import type { Problem, Reach } from '../../kernel/checks.ts';
import { checkLabels } from '../../words/labels.ts';
import { SHARK_LANE } from './hazards.ts';
import { layoutOf } from './layout.ts';
import { storyOf } from './records.ts';
import type { Level } from './schema.ts';
import { columnOf, isHeld, POSTS, rowOf, SYMBOLS } from './tiles.ts';

/** Past these a position would not fit the solver's key. */
const MOST = { columns: 32, rows: 16, monsters: 5, pickups: 8 };
const MOST_LEVELS = 25;

type Fault = Omit<Problem, 'path'> & { key?: string };

function* shapeFaults({ map }: Level): Generator<Fault> {
  const width = map[0]?.length ?? 0;
  for (const [row, symbols] of map.entries()) {
    const column = [...symbols].findIndex((symbol) => !SYMBOLS.includes(symbol));
    if (column >= 0) {
      yield { cell: { row, column }, message: `"${[...symbols][column]}" is no tile` };
    } else if (symbols.length !== width) {
      const cell = { row, column: Math.min(width, symbols.length) };
      yield { cell, message: `this row has ${symbols.length} tiles, and the first has ${width}` };
    }
  }
  if (width > MOST.columns || map.length > MOST.rows)
    yield { message: `a map is at most ${MOST.columns} by ${MOST.rows} tiles` };
}

function* symbolFaults(level: Level): Generator<Fault> {
  const layout = layoutOf(level);
  const symbols = [...level.map.join('')];
  const corner = { row: 0, column: 0 };
  if (!symbols.includes('E')) yield { cell: corner, message: 'this map has no exit, "E"' };
  if (!symbols.includes('@')) yield { cell: corner, message: 'this map has no start, "@"' };
  for (const [spot, symbol] of symbols.entries()) {
    const cell = { row: rowOf(layout, spot), column: columnOf(layout, spot) };
    const earlierPost = POSTS[POSTS.indexOf(symbol) - 1];
    const hasLane = (): boolean =>
      cell.column + SHARK_LANE <= layout.width && layout.wet.slice(spot, spot + SHARK_LANE).every(Boolean);
    if (`@*${POSTS}`.includes(symbol) && symbols.indexOf(symbol) < spot)
      yield { cell, message: `a map has only one "${symbol}"` };
    if ('@Fml'.includes(symbol) && !isHeld(layout, spot, true))
      yield { cell, message: `"${symbol}" has nothing to stand on` };
    if (earlierPost && !symbols.includes(earlierPost))
      yield { cell, message: `there is no post ${earlierPost}` };
    if (symbol === 's' && !hasLane())
      yield { cell, message: 'a shark needs three tiles of water to its right' };
  }
}

function* castFaults(level: Level): Generator<Fault> {
  const { patrols, pickups, posts, tiles, width, height } = layoutOf(level);
  if (patrols.length > MOST.monsters) yield { message: `at most ${MOST.monsters} monsters fit` };
  if (pickups.length > MOST.pickups) yield { message: `at most ${MOST.pickups} pickups fit` };
  if (posts.length !== (level.boss?.hits.length ?? 0))
    yield {
      key: 'boss',
      message: `the map has ${posts.length} posts, and "boss.hits" needs a line for each`,
    };
  if (level.boss?.phases && level.boss.phases.length !== posts.length)
    yield {
      key: 'boss',
      message: `the map has ${posts.length} posts, and "boss.phases" needs an entry for each`,
    };
  if (tiles.includes('secret') !== (level.secret !== undefined))
    yield { key: 'secret', message: 'a "*" on the map and a "secret" text go together' };
  if (level.rival?.route.some(([x, y]) => x < 0 || x >= width || y < 0 || y >= height))
    yield { key: 'rival', message: 'the route leaves the map; a spot is [column, row], from 0' };
}

function* checkStory(campaign: Campaign): Generator<Problem> {
  const { about, levels, dialogues } = campaign;
  const path = ['about', 'stage'];
  if (!about.stage || !(about.start in levels)) {
    yield { path, message: 'a campaign with levels needs "stage", and a level as its "start"' };
    return;
  }
  if (about.stage.lives === 'run' && !dialogues[about.stage.gameOver ?? '']?.ending)
    yield { path, message: '"lives: run" needs "gameOver", a dialogue with "ending: true"' };
  if (Object.keys(levels).length > MOST_LEVELS)
    yield { path: ['levels'], message: `at most ${MOST_LEVELS} fit` };
  const story = storyOf(campaign);
  const last = story.at(-1) as string;
  if (levels[last]?.next || !levels[last]?.after)
    yield {
      path: ['levels', last],
      message: 'the last level has no "next", and its "after" leads to the ending',
    };
  for (const [id, { bonus, next }] of Object.entries(levels)) {
    if (bonus && (next || story.includes(id)))
      yield { path: ['levels', id, 'bonus'], message: 'no "next" leads to or from a bonus level' };
  }
}

export function* checkLevels(campaign: Campaign): Generator<Problem> {
  const levels = Object.entries(campaign.levels);
  for (const [id, level] of levels) {
    const misshapen = [...shapeFaults(level)];
    const faults = misshapen.length > 0 ? misshapen : [...symbolFaults(level), ...castFaults(level)];
    for (const { key = 'map', ...fault } of faults) yield { path: ['levels', id, key], ...fault };
  }
  if (levels.length > 0) yield* checkStory(campaign);
  const names = levels.map(([, { name }]) => name);
  yield* checkLabels(['levels'], ['Continue', 'Replay', 'Resume', 'Restart level', ...names]);
}

export function reachLevels(reach: Reach, campaign: Campaign): void {
  const { about, levels } = campaign;
  const story = storyOf(campaign);
  reach.add({ dialogues: about.stage?.gameOver });
  for (const [id, { bonus, before = '', after = '' }] of Object.entries(levels)) {
    if (story.includes(id) || (bonus && about.stage?.picker))
      reach.add({ levels: id, dialogues: [before, after] });
  }
}
