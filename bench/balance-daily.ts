import { parseArgs } from 'node:util';
import { findBundledCampaign } from '../src/app/campaign-files.ts';
import { dailySeed } from '../src/commands/daily/seed.ts';
import { isWon } from '../src/game/endings.ts';
import { choices, start, step } from '../src/game/engine.ts';
import type { Campaign } from '../src/game/kernel/campaign.ts';
import { partsOf } from '../src/game/kernel/choice.ts';
import type { Habits } from '../src/game/kernel/mode.ts';
import { type GameState, topFrame } from '../src/game/kernel/state.ts';
import { advantageOver, POLICIES } from '../src/game/modes/battle/policies/index.ts';
import { decide } from '../src/game/solve/sensible-player.ts';
import { walkthrough } from '../src/game/solve/walkthrough.ts';
import { dayAfter } from '../src/runs/calendar.ts';
import { type Figure, percentile, printFigure } from './figures.ts';

const DAYS_A_SERVER = 28;

interface Move {
  before: GameState;
  choiceId: string;
}

interface Descent {
  moves: Move[];
  end: GameState;
}

function after(campaign: Campaign, state: GameState, id: string, text?: string): GameState {
  const played = step(campaign, state, { type: 'choose', id, text });
  if ('refusal' in played) throw new Error(`"${id}" was refused: ${played.refusal.reason}`);
  return played.state;
}

/** Every player reads the doors and weighs the relics in the same way. They differ in how they fight. */
function play(campaign: Campaign, from: GameState, policy: Habits['policy']): Descent {
  const moves: Move[] = [];
  let state = from;
  while (!state.ended) {
    const decision = decide({ campaign, state }, { policy });
    if (!decision) throw new Error(`The ${policy} player is stuck on seed ${state.seed}`);
    moves.push({ before: state, choiceId: decision.choice.id });
    state = after(campaign, state, decision.choice.id, decision.text);
  }
  return { moves, end: state };
}

function percent<Item>(items: Item[], test: (item: Item) => boolean): number {
  return (100 * items.filter(test).length) / items.length;
}

function countsOf(values: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

function mostOfOne(values: string[]): number {
  return Math.max(...countsOf(values).values());
}

function isInFight({ before }: Move): boolean {
  return topFrame(before).mode === 'battle';
}

function isRelicPick({ choiceId }: Move): boolean {
  return partsOf(choiceId)[0] === 'relic';
}

function fightFigures(campaign: Campaign, runs: Descent[]): Figure[] {
  const turns = runs.flatMap(({ moves }) => moves.filter(isInFight));
  const beatsTrivial = ({ before: state, choiceId }: Move): boolean => {
    const open = choices(campaign, state).filter(({ barred }) => !barred);
    const trivial = POLICIES.trivial({ campaign, state }, open)?.id ?? choiceId;
    const isFleeing = campaign.moves[partsOf(choiceId)[1]]?.flees;
    return !isFleeing && advantageOver({ campaign, state }, choiceId, trivial) > 5;
  };
  const fights = turns.map(({ before }) => `${before.seed} ${before.frames[0]?.id}`);
  const length = percentile([...countsOf(fights).values()], 0.5);
  const moves = turns.map(({ choiceId }) => choiceId).filter((id) => partsOf(id)[0] === 'move');
  return [
    {
      work: 'turns on which look-ahead beats trivial by over 5 health',
      measured: percent(turns, beatsTrivial),
      unit: '%',
      least: 35,
    },
    { work: 'turns in a fight, median', measured: length, unit: 'turns', least: 3, most: 6 },
    {
      work: 'share of the most used move',
      measured: (100 * mostOfOne(moves)) / moves.length,
      unit: '%',
      most: 40,
    },
  ];
}

/** The best pick is the relic that does most in imagined fights, beside those already held. */
function takenShares(campaign: Campaign, runs: Descent[]): [id: string, share: number][] {
  const picks = runs.flatMap(({ moves }) => moves.filter(isRelicPick));
  const taken = countsOf(picks.map(({ choiceId }) => choiceId));
  const offered = countsOf(picks.flatMap(({ before }) => choices(campaign, before).map(({ id }) => id)));
  return [...offered].map(([id, times]) => [partsOf(id)[1], (100 * (taken.get(id) ?? 0)) / times]);
}

function extremes(what: string, shares: [string, number][]): Figure[] {
  const sorted = shares.toSorted(([, a], [, b]) => a - b);
  const [[rarest, least] = ['', 0], [commonest, most] = ['', 0]] = [sorted[0], sorted.at(-1)];
  return [
    { work: `${what}, highest (${commonest})`, measured: most, unit: '%', most: 60 },
    { work: `${what}, lowest (${rarest})`, measured: least, unit: '%', least: 10 },
  ];
}

/** All that a day holds behind any door, but for its fights. */
function eventsAndRiddles({ encounters }: Campaign, { draws }: GameState): string[] {
  return Object.entries(draws).flatMap(([key, id]) => {
    if (key.startsWith('riddle:')) return [`riddle ${id}`];
    return key.startsWith('door:') && !encounters[id]?.monster ? [`event ${id}`] : [];
  });
}

function varietyFigures(campaign: Campaign, runs: Descent[]): Figure[] {
  const servers = Array.from({ length: Math.ceil(runs.length / DAYS_A_SERVER) }, (_, index) =>
    runs.slice(index * DAYS_A_SERVER, (index + 1) * DAYS_A_SERVER),
  );
  const relicsOf = ({ moves }: Descent): string[] =>
    moves.filter(isRelicPick).map(({ choiceId }) => choiceId);
  const repeats = servers.flatMap((days) => {
    const dealt = days.map(({ end }) => eventsAndRiddles(campaign, end));
    return dealt.flatMap((today, day) =>
      today.filter((id) => dealt.slice(Math.max(0, day - 7), day).some((earlier) => earlier.includes(id))),
    );
  });
  const sameRelic = Math.max(...servers.map((days) => mostOfOne(days.flatMap(relicsOf))));
  return [
    {
      work: 'days in 28 on which a good player takes the same relic, at most',
      measured: sameRelic,
      unit: 'days',
      most: 7,
    },
    {
      work: 'events and riddles dealt again within seven days',
      measured: repeats.length,
      unit: 'repeats',
      most: 0,
    },
  ];
}

/** The seeds are those of several servers, four weeks each. */
export function dailyBalance(seeds: number): Figure[] {
  const campaign = findBundledCampaign('daily');
  const starts = Array.from({ length: seeds }, (_, index) => {
    const [server, day] = [Math.floor(index / DAYS_A_SERVER), dayAfter('2027-01-01', index % DAYS_A_SERVER)];
    return start(campaign, dailySeed(campaign, 'balance', `${server}`, day));
  });
  const playAll = (policy: Habits['policy']): Descent[] =>
    starts.map((state) => play(campaign, state, policy));
  const isWin = ({ end }: Descent): boolean => isWon(campaign, end);
  const good = playAll('lookAhead');
  const [trivial, fixed, best] = [
    percent(playAll('trivial'), isWin),
    percent(playAll('fixed'), isWin),
    percent(good, isWin),
  ];
  const wins = good.filter(isWin);
  const sharing = (100 * mostOfOne(wins.map(({ end }) => `${end.score}`))) / wins.length;
  const clicks = percentile(
    wins.map(({ moves }) => moves.length),
    0.5,
  );
  // The solver plays as the good player does, unless that loses.
  const solved = percent(
    good,
    (run) => isWin(run) || walkthrough(campaign, run.moves[0]?.before ?? run.end) !== undefined,
  );
  return [
    { work: 'wins, trivial player', measured: trivial, unit: '%', most: 40 },
    {
      work: 'wins, one fixed answer for each act',
      measured: fixed,
      unit: '%',
      least: Math.ceil(trivial),
      most: Math.floor(best),
    },
    { work: 'wins, look-ahead', measured: best, unit: '%', least: 80 },
    { work: 'wins, the solver', measured: solved, unit: '%', least: 100 },
    ...fightFigures(campaign, good),
    { work: 'good runs that share one score', measured: sharing, unit: '%', most: 5 },
    { work: 'clicks in a won run, median', measured: clicks, unit: 'clicks', least: 45, most: 70 },
    ...extremes('a relic’s share of best picks', takenShares(campaign, good)),
    ...varietyFigures(campaign, good),
  ].map((figure) => ({ ...figure, work: `Daily run: ${figure.work}` }));
}

if (process.argv[1] === import.meta.filename) {
  const { values } = parseArgs({ options: { seeds: { type: 'string', default: '308' } } });
  for (const figure of dailyBalance(Number(values.seeds))) printFigure(figure);
}
