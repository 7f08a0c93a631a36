import { findBundledCampaign } from '../../src/app/campaign-files.ts';
import type { LevelRef } from '../../src/arcade/protocol.ts';
import { arcadeLevels } from '../../src/game/arcade/content/levels.ts';
import { arcadeSections } from '../../src/game/arcade/content/schema.ts';
import type { ArcadeLevel } from '../../src/game/arcade/level.ts';
import { encodeLog } from '../../src/game/arcade/log.ts';
import type { RunOptions } from '../../src/game/arcade/state.ts';
import { advance, startLevel } from '../../src/game/arcade/tick.ts';
import { KEY } from '../../src/game/arcade/units.ts';
import type { Campaign } from '../../src/game/kernel/campaign.ts';

// Life of PiBS with two flat corridors for levels, in which winning logs are easy to make.

export const FIRST = { gameId: 'pibs', levelId: 'freshers-week' };
export const SECOND = { gameId: 'pibs', levelId: 'the-library' };

function corridors(extraTiles: number): Campaign {
  const floor = '.'.repeat(12 + extraTiles);
  const map = [...Array(5).fill(`#.${floor}.#`), `#@${floor}E#`, '#'.repeat(floor.length + 4)].join('\n');
  const level = { map, par: 2 };
  const arcade = arcadeSections.arcade.parse({ [FIRST.levelId]: level, [SECOND.levelId]: level });
  return { ...findBundledCampaign('pibs'), arcade, arcadeLogs: {} };
}

const usual = corridors(0);

const levelOf = ({ levelId }: LevelRef, campaign: Campaign) =>
  arcadeLevels(campaign).find(({ id }) => id === levelId) as ArcadeLevel;

export const held = (keys: number, ticks: number): number[] => Array(ticks).fill(keys);

/** Waits, and then runs to the exit with one hop on the way. */
export function run(hopAt: number, waitTicks = 0, ref = FIRST, campaign = usual): number[] {
  const level = levelOf(ref, campaign);
  const state = startLevel(level);
  const keys: number[] = [];
  while (state.outcome === 'playing' && keys.length < 1000) {
    keys.push(KEY.right | (keys.length === hopAt ? KEY.up : 0));
    advance(level, state, keys.at(-1) as number);
  }
  return held(0, waitTicks).concat(keys);
}

export function logOf(keys: number[], ref = FIRST, options: Partial<RunOptions> = {}, campaign = usual) {
  return encodeLog(levelOf(ref, campaign), keys, options);
}

export const SHIPPED = run(30);

export function gameWith(extraTiles = 0): Campaign {
  return { ...corridors(extraTiles), arcadeLogs: { [FIRST.levelId]: { win: logOf(SHIPPED) } } };
}
