import { setTimeout as sleep } from 'node:timers/promises';
import { ComponentType } from 'discord.js';
import { readBundledCampaigns } from '../src/app/campaign-files.ts';
import { choices, start, step } from '../src/game/engine.ts';
import { diceFor, pick } from '../src/game/kernel/dice.ts';
import type { Game } from '../src/game/kernel/state.ts';
import { type Decision, decide } from '../src/game/solve/sensible-player.ts';
import { walkthrough } from '../src/game/solve/walkthrough.ts';
import { componentsOf } from '../test/support/player.ts';
import { type Figure, percentile } from './figures.ts';
import { GATEBOUND, Harness } from './harness.ts';
import { steady } from './load.ts';
import { storeGames } from './stored-games.ts';

const PLAYERS = 200;
const SECONDS = 30;
const MOST_PER_SECOND = 200;
const MOVES = (MOST_PER_SECOND * SECONDS) / PLAYERS;

interface Script extends Game {
  moves: Decision[];
}

/** Sensible moves, but random ones on a pad: the solver's would show every player the same pictures. */
function scriptFrom(game: Game, dice: { dice: number[] }): Script | undefined {
  const { campaign } = game;
  const moves: Decision[] = [];
  for (let { state } = game; moves.length < MOVES; ) {
    const pad = choices(campaign, state).filter(
      ({ group, barred, isFree }) => group === 'pad' && !barred && !isFree,
    );
    const move = pad.length > 0 ? { choice: pick(dice, pad) } : decide({ campaign, state });
    const result = move && step(campaign, state, { type: 'choose', id: move.choice.id, text: move.text });
    if (!move || !result || 'refusal' in result || result.state.ended) return undefined;
    moves.push(move);
    state = result.state;
  }
  return { ...game, moves };
}

/** Each player is at a random point of one of the campaigns, with dice of their own. */
function writeScripts(): Script[] {
  const dice = { dice: diceFor(1) };
  const moments = readBundledCampaigns()
    .filter(({ about }) => !about.isDaily)
    .map((campaign) =>
      (walkthrough(campaign, start(campaign, 1)) ?? []).map(({ state }) => ({ campaign, state })),
    );
  const scripts: Script[] = [];
  for (let attempt = 0; scripts.length < PLAYERS && attempt < 10 * PLAYERS; attempt++) {
    const { campaign, state } = pick(dice, moments[scripts.length % moments.length] ?? []);
    const script = scriptFrom({ campaign, state: { ...state, dice: diceFor(attempt) } }, dice);
    if (script) scripts.push(script);
  }
  return scripts;
}

function play(
  scripts: Script[],
  perSecond: number,
  settings: Record<string, string>,
): Promise<{ times: number[]; illustrated: number; residentMb: number }> {
  return Harness.use(async (harness) => {
    const games = await storeGames(harness, scripts);
    await harness.launch(GATEBOUND, { ...settings, BATTLE_TIMEOUT_SECONDS: '600' });
    let pictures = 0;
    const players = await Promise.all(
      games.map(async (game, index) => {
        const message = await game.open();
        const { moves } = scripts[index] as Script;
        return async (): Promise<void> => {
          const { choice, text } = moves[game.moves] as Decision;
          const screen = await game.choose(message, choice.id, text);
          game.expectPlayed(screen);
          if (componentsOf(screen).some(({ type }) => type === ComponentType.MediaGallery)) pictures++;
        };
      }),
    );
    // For the drawings of the opening screens to end.
    await sleep(2000);
    const { times } = await steady(harness, players, perSecond, SECONDS);
    return { times, illustrated: (100 * pictures) / times.length, ...(await harness.usage()) };
  });
}

export async function* mixFigures(settings: Record<string, string>): AsyncGenerator<Figure> {
  const scripts = writeScripts();
  const calm = await play(scripts, 25, settings);
  yield {
    work: 'The mix at 25 clicks/s, screens with a picture',
    measured: calm.illustrated,
    unit: '%',
    least: 100,
  };
  yield {
    work: 'The mix at 25 clicks/s, p99',
    measured: percentile(calm.times, 0.99),
    unit: 'ms',
    most: 200,
  };
  const busy = await play(scripts, MOST_PER_SECOND, settings);
  yield {
    work: 'The mix at 200 clicks/s, slowest answer',
    measured: percentile(busy.times, 1),
    unit: 'ms',
    most: 1000,
  };
  yield {
    work: 'The mix at 200 clicks/s, screens with a picture',
    measured: busy.illustrated,
    unit: '%',
    least: 80,
  };
  yield { work: 'The mix at 200 clicks/s, resident memory', measured: busy.residentMb, unit: 'MB' };
}
