import { expect, test } from 'vitest';
import { tiny } from '../fixtures/tiny.ts';
import { Manager } from '../support/manager.ts';
import { componentsOf } from '../support/player.ts';
import { startWorld } from '../support/world.ts';

const daily = { ...tiny, about: { ...tiny.about, id: 'daily', title: 'The Daily Keep', isDaily: true } };
const idOf = (n: number) => `keep-${n}`.padEnd(32, 'x');

test.each([26, 100])(
  '%i campaigns with long titles can all be managed, ranked and profiled',
  async (count) => {
    const campaigns = Array.from({ length: count }, (_, n) => ({
      ...tiny,
      about: { ...tiny.about, id: idOf(n), order: n, title: `Keep ${n} `.padEnd(110, '🦊') },
    }));
    const world = await startWorld({ campaigns: [...campaigns, daily] });
    const last = idOf(count - 1);
    const ada = world.join('Ada');
    await ada.command('play', { campaign: last });
    await ada.press('Forward');
    expect(await ada.command('leaderboard', { campaign: last })).toContain('Your rank: **#1**');
    const profile = await ada.command('profile');
    expect(profile).toMatch(new RegExp(`### Keep ${count - 1} .*…\nBest: \\*\\*10\\*\\*, rank #1`));
    expect(profile).toContain(`And ${count + 1 - 8} more campaigns`);

    const mo = await Manager.open(world);
    await mo.pick('announce', world.channel.id);
    const [switches, boards] = [new Set(), new Set()];
    for (let hasMore = true; hasMore; ) {
      for (const id of mo.optionsOf('campaigns')) switches.add(id);
      for (const key of mo.optionsOf('board')) boards.add(key);
      await mo.pick('campaigns');
      hasMore = mo.labels.includes('More campaigns');
      if (hasMore) await mo.press('More campaigns');
    }
    expect([switches.size, boards.size]).toEqual([count + 1, 2 * count + 3]);
    expect(mo.text).toContain(`and ${count + 1 - 5} more.`);
    expect(await ada.press('Back')).toContain('switched off');

    if (!mo.optionsOf('board').includes(last)) await mo.press('Previous campaigns');
    const select = componentsOf(mo.screen).findLast(({ options }) =>
      options?.some(({ value }) => value === last),
    );
    mo.read(await world.discord.click(mo.seat, mo.screen, select?.custom_id ?? '', [last]));
    await mo.pick('entry', ada.seat.user.id);
    expect(await mo.press('Yes, remove this entry')).toContain('removed');
    expect(world.logs).toEqual([]);
  },
);
