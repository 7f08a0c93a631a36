import { expect, test } from 'vitest';
import { type GameLog, screenOf } from '../../chaos/record.ts';
import { judge } from '../../chaos/verdict.ts';
import { decodeSave } from '../../src/game/save/format.ts';
import type { Message } from '../../src/playground/discord/local-discord.ts';
import { tiny } from '../fixtures/tiny.ts';
import { buttonsOf } from '../support/player.ts';
import { startWorld } from '../support/world.ts';

const GAME = { seed: 5, mode: 'relaxed' };

function newLog(): GameLog {
  return { name: 'Ada', campaign: tiny, seed: 5, style: 'relaxed', moves: [], screens: [], closedAt: 60_000 };
}

function see(log: GameLog, message: Message) {
  const askedAt = log.screens.length * 1000;
  log.screens.push({ ...(screenOf(message) ?? expect.fail('No screen')), at: askedAt + 10, askedAt });
}

function choiceOn(message: Message, wanted = 'Forward') {
  const id =
    buttonsOf(message)
      .find(({ label }) => label === wanted)
      ?.custom_id.split('|')[4] ?? '';
  return { type: 'choose', id } as const;
}

const brokenClaims = (log: GameLog) =>
  judge({ clockMs: 6000, games: [log], dailies: [], uptime: [] }).violations.map(({ claim }) => claim);

/** Ada votes, votes again, and then Bo's vote carries the move. */
async function partyLog() {
  const world = await startWorld({ campaigns: [tiny] });
  const [ada, bo] = [world.join('Ada'), world.join('Bo')];
  const log = { ...newLog(), members: ['Ada', 'Bo'] };
  await ada.command('play', { ...GAME, party: true });
  await bo.click('Join', ada.screen);
  see(log, ada.screen);
  for (const player of [ada, ada, bo]) {
    const at = log.screens.length * 1000;
    log.moves.push({ at, revision: 0, input: choiceOn(ada.screen), voter: player.seat.user.name });
    await player.click('Forward', ada.screen);
    see(log, ada.screen);
  }
  log.stored = decodeSave(
    (await world.app.db.selectFrom('runs').select('state').executeTakeFirstOrThrow()).state,
  );
  return log;
}

/** Moves, saves, moves again and loads. */
async function slotLog() {
  const world = await startWorld({ campaigns: [tiny] });
  const ada = world.join('Ada');
  const log = { ...newLog(), saves: { 1: 1 } };
  await ada.command('play', GAME);
  see(log, ada.screen);
  for (const [revision, label] of ['Forward', 'Open chest'].entries()) {
    log.moves.push({ at: (revision + 1) * 1000, revision, input: choiceOn(ada.screen, label) });
    await ada.press(label);
    see(log, ada.screen);
    if (revision === 0) await ada.command('save');
  }
  log.moves.push({ at: 3000, revision: 2, input: { type: 'load', savedAt: 1 } });
  ada.read(await world.discord.click(ada.seat, ada.screen, `run|${log.screens[0].runId}|2|load|1|1`));
  see(log, ada.screen);
  const stateIn = async (table: 'runs' | 'saves') =>
    decodeSave((await world.app.db.selectFrom(table).select('state').executeTakeFirstOrThrow()).state);
  return { ...log, stored: await stateIn('runs'), storedSlots: { 1: await stateIn('saves') } };
}

test('a party’s record passes, unless a vote is lost, doubled or missing', async () => {
  const log = await partyLog();
  const withThirdScreen = (text: string) => ({
    ...log,
    screens: log.screens.map((screen, index) => (index === 2 ? { ...screen, text } : screen)),
  });
  expect(brokenClaims(log)).toEqual([]);
  expect(brokenClaims(withThirdScreen(log.screens[0].text))).toEqual(['votes']);
  expect(brokenClaims(withThirdScreen(log.screens[2].text.replace('1: Ada', '2: Ada, Ada')))).toEqual([
    'votes',
  ]);
  expect(brokenClaims({ ...log, moves: log.moves.slice(0, 2) })).toEqual(['votes']);
  const unplayed = { ...log.moves[0], at: 5000, revision: 1 };
  expect(brokenClaims({ ...log, moves: [...log.moves, unplayed] })).toEqual(['votes']);
});

test('a record with slots passes, unless a slot is gone, differs or loads another game', async () => {
  const log = await slotLog();
  expect(brokenClaims(log)).toEqual([]);
  expect(brokenClaims({ ...log, storedSlots: {} })).toEqual(['slots']);
  expect(brokenClaims({ ...log, saves: { 1: 2 } })).toEqual(['slots']);
  const otherLoad = { at: 3000, revision: 2, input: { type: 'load', savedAt: 0 } } as const;
  expect(brokenClaims({ ...log, moves: [...log.moves.slice(0, 2), otherLoad] })).toEqual(['slots']);
});
