import { findBundledCampaign } from '../src/app/campaign-files.ts';
import { choices, start, step } from '../src/game/engine.ts';
import type { Campaign } from '../src/game/kernel/campaign.ts';
import type { Habits } from '../src/game/kernel/mode.ts';
import { type GameState, topFrame } from '../src/game/kernel/state.ts';
import { advantageOver, POLICIES } from '../src/game/modes/battle/policies/index.ts';
import { decide } from '../src/game/solve/sensible-player.ts';
import { dailyBalance } from './balance-daily.ts';
import { type Figure, percentile } from './figures.ts';

/** Fewer seeds give a quick look while tuning. */
const SEEDS = Number(process.env.BALANCE_SEEDS ?? 300);
const MOST_TURNS = 1500;
const CLEAR_ADVANTAGE = 5;

interface BattleTurn {
  choiceId: string;
  beatsTrivial: boolean;
}

interface Run {
  end: GameState;
  fights: BattleTurn[][];
}

function play(campaign: Campaign, seed: number, policy: Habits['policy']): Run {
  const fights: BattleTurn[][] = [];
  let state = start(campaign, seed, { style: 'tactical' });
  let wasFighting = false;
  while (!state.ended && state.attemptCosts.turns < MOST_TURNS) {
    const game = { campaign, state };
    const decision = decide(game, { policy });
    if (!decision) break;
    const choiceId = decision.choice.id;
    const isFighting = topFrame(state).mode === 'battle';
    if (isFighting && !wasFighting) fights.push([]);
    if (isFighting && policy === 'lookAhead') {
      const trivial = POLICIES.trivial(
        game,
        choices(campaign, state).filter(({ barred }) => !barred),
      );
      const beatsTrivial = advantageOver(game, choiceId, trivial?.id ?? choiceId) > CLEAR_ADVANTAGE;
      fights.at(-1)?.push({ choiceId, beatsTrivial });
    }
    wasFighting = isFighting;
    const played = step(campaign, state, { type: 'choose', id: choiceId, text: decision.text });
    if ('refusal' in played) throw new Error(`Seed ${seed}: ${played.refusal.reason}`);
    state = played.state;
  }
  return { end: state, fights };
}

/** The commonest value, and its share in percent. */
function commonest<Value>(values: Value[]): [Value | undefined, number] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const [value, count = 0] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  return [value, (100 * count) / values.length];
}

function shareOf<Value>(values: Value[], test: (value: Value) => boolean): number {
  return (100 * values.filter(test).length) / values.length;
}

function* tacticalFigures(campaign: Campaign): Generator<Figure> {
  const name = `Tactical ${campaign.about.id}, ${SEEDS} seeds`;
  const runsOf = (policy: Habits['policy']): Run[] =>
    Array.from({ length: SEEDS }, (_, seed) => play(campaign, seed + 1, policy));
  const good = runsOf('lookAhead');
  const fights = good.flatMap((run) => run.fights);
  const turns = fights.flat();
  const [move, moveShare] = commonest(turns.map(({ choiceId }) => choiceId));
  yield {
    work: `${name}: battle turns on which look-ahead beats trivial by over ${CLEAR_ADVANTAGE} health`,
    measured: shareOf(turns, ({ beatsTrivial }) => beatsTrivial),
    unit: '%',
    least: 35,
  };
  yield {
    work: `${name}: turns in a fight, median`,
    measured: percentile(
      fights.map(({ length }) => length),
      0.5,
    ),
    unit: 'turns',
    least: 3,
    most: 6,
  };
  yield {
    work: `${name}: share of the most used choice (${move})`,
    measured: moveShare,
    unit: '%',
    most: 40,
  };
  yield {
    work: `${name}: good runs that share the commonest score`,
    measured: commonest(good.map(({ end }) => end.score))[1],
    unit: '%',
    most: 5,
  };
  yield {
    work: `${name}: seeds that the solver wins`,
    measured: shareOf(good, ({ end }) => end.ended),
    unit: '%',
    least: 100,
  };
  for (const [player, runs] of [
    ['trivial', runsOf('trivial')],
    ['fixed answers', runsOf('fixed')],
    ['look-ahead', good],
  ] as const) {
    const flawless = shareOf(runs, ({ end }) => end.ended && end.attemptCosts.defeats === 0);
    yield { work: `${name}: ${player}, wins without a defeat`, measured: flawless, unit: '%' };
    yield {
      work: `${name}: ${player}, median score`,
      measured: percentile(
        runs.map(({ end }) => end.score),
        0.5,
      ),
      unit: 'points',
    };
  }
}

/** Eleven servers, for four weeks each. */
const DAILY_SEEDS = 308;

export function* balanceFigures(): Generator<Figure> {
  yield* tacticalFigures(findBundledCampaign('hells-gate'));
  yield* dailyBalance(DAILY_SEEDS);
}
