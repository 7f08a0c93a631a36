import { expect, test } from 'vitest';
import { dailyViolations } from '../../chaos/daily-verdict.ts';
import type { DailyLog } from '../../chaos/record.ts';

const DAY_MS = 86_400_000;

function screen(at: number, runId: string, revision: number, text = 'Score 0') {
  return { at, askedAt: at - 1, runId, revision, text };
}

const FIRST_TRY = [screen(10, 'a', 0), screen(20, 'a', 1)];
const KEPT: DailyLog = {
  name: 'Ada',
  userId: '1',
  screens: FIRST_TRY,
  storedRuns: [{ id: 'a', revision: 1 }],
  storedIn: ['runs'],
};
const DELETED: DailyLog = { ...KEPT, deletedAt: 30, storedRuns: [], storedIn: [] };

function returned(at: number, text?: string): DailyLog {
  const screens = [...FIRST_TRY, screen(at, 'b', 0, text)];
  return { ...KEPT, deletedAt: 30, hasReturned: true, screens, storedRuns: [{ id: 'b', revision: 0 }] };
}

test.each<[string, DailyLog, string[]]>([
  ['a run that is kept', KEPT, []],
  ['a deletion', DELETED, []],
  ['an unranked try after a deletion', returned(40, 'second try, unranked'), []],
  ['a ranked try on the next day', returned(DAY_MS + 40), []],
  ['a ranked try after a deletion', returned(40), ['daily']],
  ['an answer that goes back', { ...KEPT, screens: [...FIRST_TRY, screen(40, 'a', 0)] }, ['lost']],
  ['a stored run that is behind', { ...KEPT, storedRuns: [{ id: 'a', revision: 0 }] }, ['lost']],
  ['a deleted run on screen', { ...DELETED, screens: [...FIRST_TRY, screen(40, 'a', 2)] }, ['deletion']],
  ['a deleted run in the database', { ...DELETED, storedRuns: KEPT.storedRuns }, ['deletion']],
  ['an id left in a table', { ...DELETED, storedIn: ['players'] }, ['deletion']],
])('judges %s', (_what, log, claims) => {
  expect(dailyViolations(log).map(({ claim }) => claim)).toEqual(claims);
});
