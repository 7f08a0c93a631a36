import { expect, test } from 'vitest';
import { dayAfter } from '../../../src/runs/calendar.ts';
import { recordName, recordScore } from '../../../src/runs/scores.ts';
import { tiny } from '../../fixtures/tiny.ts';
import { Manager } from '../../support/manager.ts';
import { startWorld } from '../../support/world.ts';

const daily = { ...tiny, about: { ...tiny.about, id: 'daily', title: 'The Daily Keep', isDaily: true } };

test('a daily board lists its last seven days, finds any member, and is reset whole', async () => {
  const world = await startWorld({ campaigns: [tiny, daily] });
  const { db } = world.app;
  const serverId = world.server.id;
  const old = world.join('Old').seat.user.id;
  await recordName(db, serverId, old, 'Old');
  await db.transaction().execute(async (trx) => {
    const enter = (day: number, holderId: string, score: number, board = 'daily') =>
      recordScore(
        trx,
        { serverId, board, period: dayAfter('2030-01-01', 2 * day) },
        { holderId, score, turns: 1, achievedAt: 1 },
      );
    await enter(0, old, 9999);
    await enter(0, old, 1, 'tiny');
    await enter(1, 'early', 5000);
    for (let n = 0; n < 1200; n++) await enter(2 + (n % 6), `p${Math.floor(n / 6)}`, n);
  });
  const mo = await Manager.open(world);
  await mo.pick('board', 'daily');
  expect(mo.optionsOf('entry')).toEqual(['early', ...Array.from({ length: 24 }, (_, n) => `p${199 - n}`)]);
  expect(await mo.pick('member', old)).toContain('**Old** (best: 9,999 points)');
  expect(await mo.press('Cancel', 'Reset this board', 'Yes, reset this board')).toContain(
    'This board is empty',
  );
  expect(await db.selectFrom('scores').select('board').execute()).toEqual([{ board: 'tiny' }]);
});
