import { expect } from 'vitest';
import type { AppOptions } from '../../src/app/app.ts';
import { tiny } from '../fixtures/tiny.ts';
import { type Player, textOf } from './player.ts';
import { startWorld } from './world.ts';

export async function startParty(size: number, overrides: Partial<AppOptions> = {}) {
  const world = await startWorld({ campaigns: [tiny], ...overrides });
  const members = [...'ABCDEFGH'].slice(0, size).map((letter) => world.join(`${letter}_${letter}`));
  const [founder] = members;
  const onlooker = world.join('Onlooker');
  await founder.command('play', { party: true });
  /** The party's message, as anyone in the channel sees it. */
  const shared = () =>
    world.discord.messages(onlooker.seat).findLast((message) => textOf(message).includes('👥'));
  const press = async (player: Player, label: string) => player.read(await player.click(label, shared()));
  for (const member of members.slice(1)) await press(member, 'Join');
  const parties = () => world.app.db.selectFrom('runs').selectAll().where('kind', '=', 'party');
  return {
    world,
    members,
    founder,
    press,
    shared,
    sharedText: () => textOf(shared() ?? {}),
    row: () => parties().executeTakeFirstOrThrow(),
    all: async (...labels: string[]) => {
      const majority = members.slice(0, Math.floor(size / 2) + 1);
      for (const label of labels) for (const member of majority) await press(member, label);
    },
    closeVote: async () => {
      await world.app.db
        .updateTable('runs')
        .set({ vote_due_at: Date.now() })
        .where('kind', '=', 'party')
        .execute();
      await expect.poll(() => textOf(shared())).not.toContain('The vote closes');
    },
  };
}
