import { readCampaignFolder } from '../app/campaign-files.ts';
import { Failure } from '../app/failure.ts';
import { layoutOf } from '../game/modes/platformer/layout.ts';
import type { Level } from '../game/modes/platformer/schema.ts';
import {
  levelFaults,
  RANDOM_PLAYERS,
  randomWins,
  solveLevel,
  winningButtons,
} from '../game/modes/platformer/solver/proof.ts';
import type { PathStep } from '../game/modes/platformer/solver/search.ts';
import { columnOf, rowOf } from '../game/modes/platformer/tiles.ts';

function movesOf(way: PathStep[] | undefined): string {
  return way?.map(({ move }) => move.replace('-', ' ')).join(', ') ?? 'none';
}

function report(id: string, level: Level): string {
  const layout = layoutOf(level);
  const solution = solveLevel(level);
  const { way, toSecret, states } = solution;
  const spots = way?.map(({ from }) => [columnOf(layout, from.at), rowOf(layout, from.at)]);
  return [
    `${id}: par ${way?.length ?? 'none'}, ${states} states`,
    `solution: ${movesOf(way)}`,
    spots && `stands at: ${JSON.stringify(spots)}`,
    level.secret && `secret: ${movesOf(toSecret)}`,
    `one repeated button wins: ${winningButtons(level).join(', ') || 'no'}`,
    `of ${RANDOM_PLAYERS} random players, ${randomWins(level)} win; avoiding harm, ${randomWins(level, { avoidsHarm: true })}`,
    ...levelFaults(level, solution).map((fault) => `PROBLEM: ${fault}`),
  ]
    .filter(Boolean)
    .join('\n  ');
}

export function levels(folder: string, wanted?: string): void {
  const all = Object.entries(readCampaignFolder(folder).levels);
  if (all.length === 0) throw new Failure(`${folder} has no levels`);
  const chosen = all.filter(([id]) => wanted === undefined || id === wanted);
  if (chosen.length === 0)
    throw new Failure(`There is no level "${wanted}". Try: ${all.map(([id]) => id).join(', ')}`);
  for (const [id, level] of chosen) console.log(report(id, level));
}
