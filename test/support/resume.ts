import type { Game } from '../../src/game/kernel/state.ts';
import { decodeSave, encodeSave } from '../../src/game/save/format.ts';
import { startWorld } from './world.ts';

/** A player in Discord whose game stands at the given moment. */
export async function resumeAt({ campaign, state }: Game) {
  const world = await startWorld({ campaigns: [campaign] });
  const ada = world.join('Ada');
  const { db } = world.app;
  await ada.command('play');
  await db
    .updateTable('runs')
    .set({ state: encodeSave(state) })
    .execute();
  await ada.command('play');
  const stateNow = async () =>
    decodeSave((await db.selectFrom('runs').select('state').executeTakeFirstOrThrow()).state);
  return { ada, stateNow };
}
