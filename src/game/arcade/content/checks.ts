import type { Campaign } from '../../kernel/campaign.ts';
import type { Problem } from '../../kernel/checks.ts';
import type { Level } from '../../modes/platformer/schema.ts';
import { POSTS, SYMBOLS } from './map.ts';
import type { LevelSource } from './schema.ts';

const MOST = { columns: 600, rows: 120 };

type Fault = Omit<Problem, 'path'> & { key?: string };

function* mapFaults({ map }: LevelSource): Generator<Fault> {
  const width = map[0]?.length ?? 0;
  const seen = new Set<string>();
  for (const [row, line] of map.entries()) {
    for (const [column, symbol] of [...line].entries()) {
      if (!SYMBOLS.includes(symbol)) yield { cell: { row, column }, message: `"${symbol}" is no tile` };
      if (seen.has(symbol)) yield { cell: { row, column }, message: `a map has only one "${symbol}"` };
      if (`@E*${POSTS}`.includes(symbol)) seen.add(symbol);
    }
    if (line.length !== width) {
      const cell = { row, column: Math.min(width, line.length) };
      yield { cell, message: `this row has ${line.length} tiles, and the first has ${width}` };
    }
  }
  if (width > MOST.columns || map.length > MOST.rows)
    yield { message: `a map is at most ${MOST.columns} by ${MOST.rows} tiles` };
  if (!seen.has('@')) yield { message: 'this map has no start, "@"' };
  if (!seen.has('E')) yield { message: 'this map has no exit, "E"' };
}

function* castFaults(
  { map, boss, secret, rival, signs, waypoints }: LevelSource,
  chat: Level,
): Generator<Fault> {
  const symbols = map.join('');
  const highest = [...POSTS].findLastIndex((post) => symbols.includes(post)) + 1;
  const visited = boss?.phases.flatMap(({ pattern }) => pattern.map(({ post = 1 }) => post)) ?? [];
  const missing = [...POSTS.slice(0, Math.max(highest, ...visited))].find((post) => !symbols.includes(post));
  if (missing) yield { message: `there is no post ${missing}` };
  if (highest > 0 && !boss) yield { message: 'the map has posts, so the level needs a "boss"' };
  if (
    boss?.phases.some(({ pattern }) =>
      pattern.every(({ act, guard }) => (guard ?? (act === 'rest' ? 'none' : 'all')) === 'all'),
    )
  )
    yield { key: 'boss', message: 'every phase needs a step in which the boss can be hit, such as "rest"' };
  if (symbols.includes('*') && !secret && !chat.secret)
    yield { message: 'a "*" on the map needs a "secret" text' };
  const places = { rival: rival?.route ?? [], signs: signs.map(({ place }) => place), waypoints };
  for (const [key, list] of Object.entries(places)) {
    if (list.some(([column, row]) => map[row]?.[column] === undefined))
      yield { key, message: 'a place is off the map; it is [column, row], from 0' };
  }
}

export function* checkArcade({ arcade = {}, arcadeLogs = {}, levels }: Campaign): Generator<Problem> {
  for (const [id, source] of Object.entries(arcade)) {
    const chat = levels[id];
    if (!chat) yield { path: ['arcade', id], message: `there is no "${id}" among the levels` };
    for (const { key = 'map', ...fault } of chat ? [...mapFaults(source), ...castFaults(source, chat)] : [])
      yield { path: ['arcade', id, key], ...fault };
  }
  for (const id of Object.keys(arcadeLogs)) {
    if (!arcade[id])
      yield { path: ['arcadeLogs', id], message: `there is no "${id}" among the arcade's levels` };
  }
}
