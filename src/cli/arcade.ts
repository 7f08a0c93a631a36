import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { readCampaignFolder } from '../app/campaign-files.ts';
import { Failure } from '../app/failure.ts';
import { arcadeLevels } from '../game/arcade/content/levels.ts';
import type { ArcadeLevel } from '../game/arcade/level.ts';
import { encodeLog } from '../game/arcade/log.ts';
import { MINDLESS_PLAYERS, mindlessWins } from '../game/arcade/search/proof.ts';
import { type Stuck, search } from '../game/arcade/search/search.ts';
import { advance, startLevel } from '../game/arcade/tick.ts';
import { type Keys, type Point, TICKS_PER_SECOND, tileOf } from '../game/arcade/units.ts';

function placeOf({ x, y }: Point, suffix = ''): string {
  return `[${tileOf(x)}, ${tileOf(y - 1)}${suffix}]`;
}

function seconds(ticks: number): string {
  return `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`;
}

function describeStuck({ goal, goalPlace, state, isOutOfReach }: Stuck): string {
  const [from, to] = [placeOf(state.hero), `${goal} at ${placeOf(goalPlace)}`];
  if (isOutOfReach) return `no jumps lead from ${from} to ${to}`;
  const hits = state.boss?.hits ? `, with ${state.boss.hits} hits on the boss` : '';
  return `stuck at ${from} after ${seconds(state.tick)}${hits}, making for ${to}`;
}

/** Where the hero left the ground and came down again, in the form that `rival.route` takes. */
function routeOf(level: ArcadeLevel, keys: Keys[]): string {
  const state = startLevel(level);
  const places = [placeOf(level.start)];
  let isJump = false;
  for (const held of keys) {
    const before = { ...state.hero };
    advance(level, state, held);
    const { hero } = state;
    const isHeld = hero.pose !== 'jump' && hero.pose !== 'fall';
    const wasHeld = before.pose !== 'jump' && before.pose !== 'fall';
    isJump ||= hero.pose === 'jump';
    if (wasHeld && !isHeld) places.push(placeOf(before));
    else if (isHeld && !wasHeld) places.push(placeOf(hero, isJump ? ', jump' : ''));
    else if (isHeld && !hero.isGrounded && state.tick % 30 === 0) places.push(placeOf(hero));
    if (isHeld) isJump = false;
  }
  return `[${[...places, placeOf(level.exit)].filter((place, index) => place !== places[index - 1]).join(', ')}]`;
}

/** Gives whether the level has all its logs. */
function prove(folder: string, level: ArcadeLevel): boolean {
  console.log(`${level.id}: par ${seconds(level.par)}`);
  const logs: Record<string, string> = {};
  for (const name of level.secret ? ['win', 'secret'] : ['win']) {
    const result = search(level, name === 'secret');
    console.log(`  ${name}: ${'keys' in result ? seconds(result.keys.length) : describeStuck(result.stuck)}`);
    if ('stuck' in result) return false;
    logs[name] = encodeLog(level, result.keys);
    if (level.rival && name === 'win') console.log(`  route: ${routeOf(level, result.keys)}`);
  }
  console.log(
    `  of ${MINDLESS_PLAYERS} players who hold right, and jump and shoot at random, ${mindlessWins(level)} win`,
  );
  const logFolder = join(folder, 'arcade', 'logs');
  mkdirSync(logFolder, { recursive: true });
  writeFileSync(join(logFolder, `${level.id}.yaml`), stringify({ arcadeLogs: { [level.id]: logs } }));
  return true;
}

export function arcade(folder: string, wanted?: string): void {
  const all = arcadeLevels(readCampaignFolder(folder));
  if (all.length === 0) throw new Failure(`${folder} has no arcade levels`);
  const chosen = all.filter(({ id }) => wanted === undefined || id === wanted.trim().toLowerCase());
  if (chosen.length === 0)
    throw new Failure(`There is no arcade level "${wanted}". Try: ${all.map(({ id }) => id).join(', ')}`);
  const failed = chosen.filter((level) => !prove(folder, level));
  if (failed.length > 0)
    throw new Failure(`No logs were written for ${failed.map(({ id }) => id).join(', ')}`);
}
