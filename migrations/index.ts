import type { Migration } from 'kysely';
import * as runsSavesScores from './001-runs-saves-scores.ts';
import * as areasAndShops from './002-areas-and-shops.ts';
import * as levels from './003-levels.ts';

/** Imported by name so that they ship in the build. Databases record these keys: never rename or edit one. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-runs-saves-scores': runsSavesScores,
  '002-areas-and-shops': areasAndShops,
  '003-levels': levels,
};
