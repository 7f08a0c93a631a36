import { expect, test } from 'vitest';
import { type GameLog, type StormRecord, screenOf } from '../../chaos/record.ts';
import { judge } from '../../chaos/verdict.ts';
import { LOST, startTiny, TO_BATTLE, tiny } from '../fixtures/tiny.ts';
import { buttonsOf } from '../support/player.ts';
import { eventually } from '../support/world.ts';

const SEED = 5;
const CLOCK_MS = 10_000;
const TIMEOUT_AT = 4000 + CLOCK_MS;

/** Four real moves, a second apart on paper, and then a real timeout after a full clock. */
async function honestRecord(): Promise<{ record: StormRecord; log: GameLog }> {
  const { ada, state, runOut } = await startTiny([], {}, { seed: SEED });
  const log: GameLog = { name: 'Ada', campaign: tiny, seed: SEED, moves: [], screens: [], closedAt: 60_000 };
  const see = (at: number, askedAt?: number) =>
    log.screens.push({ ...(screenOf(ada.screen) ?? expect.fail('No screen')), at, askedAt });
  see(0);
  for (const [revision, label] of [...TO_BATTLE, 'Punch'].entries()) {
    const id =
      buttonsOf(ada.screen)
        .find((button) => button.label === label)
        ?.custom_id.split('|')[4] ?? '';
    const at = (revision + 1) * 1000;
    log.moves.push({ at, revision, input: { type: 'choose', id } });
    await ada.press(label);
    see(at + 10, at);
  }
  await runOut();
  await eventually(() => ada.text).toContain(LOST);
  see(TIMEOUT_AT + 10);
  log.stored = await state();
  return { log, record: { clockMs: CLOCK_MS, games: [log], dailies: [], uptime: [{ from: 0, to: 60_000 }] } };
}

const screen = (log: GameLog, revision: number) => log.screens[revision] ?? expect.fail('No such screen');

type Alteration = (log: GameLog, record: StormRecord) => unknown;

const HARMLESS: Record<string, Alteration> = {
  'nothing amiss': () => {},
  'a move that was played and never shown': (log) => log.screens.splice(4, 1),
  'a slow edit that lands after a newer one': (log) =>
    log.screens.push({ ...screen(log, 4), at: 20_000, askedAt: undefined }),
  'an outage after the timeout': (_, record) => {
    record.uptime = [{ from: 0, to: TIMEOUT_AT }];
  },
};

const HARMFUL: [string, string, Alteration][] = [
  [
    'lost',
    'an answer that goes back',
    (log) => log.screens.push({ ...screen(log, 2), at: 20_010, askedAt: 20_000 }),
  ],
  [
    'lost',
    'a revision with two screens',
    (log) => log.screens.push({ ...screen(log, 1), revision: 5, at: 20_000 }),
  ],
  ['lost', 'a stored game that differs', ({ stored }) => Object.assign(stored ?? {}, { dice: [1, 2, 3, 4] })],
  ['twice', 'a second blow from one click', (log) => log.moves.pop()],
  [
    'absence',
    'a clock that ran through an outage',
    (_, record) => {
      record.uptime = [
        { from: 0, to: 8000 },
        { from: 9000, to: 60_000 },
      ];
    },
  ],
  ['absence', 'a timeout that came early', (log) => Object.assign(screen(log, 5), { at: 9000 })],
  [
    'absence',
    'a timeout despite a click in time',
    ({ moves }) => moves.push({ at: 6000, revision: 4, input: moves[3]?.input ?? expect.fail('No blow') }),
  ],
  [
    'overdue',
    'a countdown that only a later look ended',
    (log) => Object.assign(screen(log, 5), { at: 61_000 }),
  ],
  [
    'overdue',
    'a battle that ended twice',
    (log) => log.screens.push({ ...screen(log, 5), revision: 6, at: 20_000 }),
  ],
];

test.each(Object.entries(HARMLESS))('a record passes with %s', async (_what, alter) => {
  const { record, log } = await honestRecord();
  alter(log, record);
  expect(judge(record)).toMatchObject({ violations: [], counts: { moves: 4, timeouts: 1 } });
});

test.each(HARMFUL)('the claim "%s" is broken by %s', async (claim, _what, alter) => {
  const { record, log } = await honestRecord();
  alter(log, record);
  expect(judge(record).violations.map((violation) => violation.claim)).toEqual([claim]);
});
