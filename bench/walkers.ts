import { findBundledCampaign } from '../src/app/campaign-files.ts';
import { isTimed, start, step } from '../src/game/engine.ts';
import { type Game, type GameState, placeOf } from '../src/game/kernel/state.ts';
import { walkthrough } from '../src/game/solve/walkthrough.ts';
import type { Harness } from './harness.ts';
import type { Click } from './load.ts';
import { type StoredGame, storeGames } from './stored-games.ts';

const STEPS = ['go:back', 'go:forward'];

/** Halfway through a winning game, so that the state has a real size, and free to step back and forth. */
function midGame(): Game {
  const campaign = findBundledCampaign('hells-gate');
  const walksThereAndBack = (from: GameState): boolean => {
    const end = STEPS.reduce<GameState | undefined>((state, id) => {
      const result = state && step(campaign, state, { type: 'choose', id });
      return result && 'state' in result && !isTimed(campaign, result.state) ? result.state : undefined;
    }, from);
    return end?.frames.length === 1 && placeOf(end) === placeOf(from);
  };
  const states = (walkthrough(campaign, start(campaign, 1)) ?? []).map(({ state }) => state);
  const state = states.slice(states.length / 2).find(walksThereAndBack);
  if (!state) throw new Error('There is nowhere to walk');
  return { campaign, state };
}

export function storeWalks(harness: Harness, count: number): Promise<StoredGame[]> {
  return storeGames(harness, Array(count).fill(midGame()));
}

/** One walker for each server, who takes a step in each of its games in turn. */
export function walkers(harness: Harness, games: StoredGame[], areMovesChecked = true): Promise<Click[]> {
  return Promise.all(
    harness.channels.map(async (channel) => {
      // By random id, so that neighbours in time are not neighbours on disk.
      const own = games
        .filter(({ seat }) => seat.channel === channel)
        .sort((a, b) => a.run.id.localeCompare(b.run.id));
      const message = await (own[0] as StoredGame).open();
      let clicks = 0;
      return async (): Promise<void> => {
        const game = own[clicks++ % own.length] as StoredGame;
        const screen = await game.choose(message, STEPS[game.moves % 2] as string);
        if (areMovesChecked) game.expectPlayed(screen);
      };
    }),
  );
}
