// Plays every campaign almost to its end and keeps the database, which every later release must open.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { MIGRATIONS } from '../migrations/index.ts';
import { startApp } from '../src/cli/app.ts';
import { readBundledCampaigns } from '../src/cli/content.ts';
import { createLog } from '../src/cli/log.ts';
import type { Campaign } from '../src/game/campaign/schema/campaign.ts';
import { LocalDiscord } from '../src/playground/discord/local-discord.ts';
import { frozenPlayer, scoreIn, type Witness, wayToTheEnd } from '../test/support/frozen.ts';
import { buttonsOf } from '../test/support/player.ts';

const TURNS_LEFT_AT_SAVE = 45;
const TURNS_LEFT = 15;

const folder = mkdtempSync(join(tmpdir(), 'gatebound-'));
const campaigns = readBundledCampaigns();
const discord = await LocalDiscord.start();
const ada = frozenPlayer(discord);
const app = await startApp({
  connection: { token: discord.botToken, apiUrl: discord.apiUrl },
  databaseUrl: join(folder, 'live.db'),
  turnSeconds: 60,
  drawingWorker: null,
  campaigns,
  log: createLog('warn'),
});

async function play(campaign: Campaign): Promise<Witness> {
  await ada.command('play', { campaign: campaign.about.id });
  const moves = (await wayToTheEnd(app.db, campaign, ada)).slice(0, -TURNS_LEFT);
  let slotScore = '';
  for (const [index, move] of moves.entries()) {
    await ada.do(move);
    const wantsSlot = !slotScore && moves.length - index <= TURNS_LEFT_AT_SAVE - TURNS_LEFT;
    if (wantsSlot && (await ada.command('save')).includes('Slot 1:')) slotScore = scoreIn(ada.text);
  }
  const [, boardScore] = /High score ([\d,]+)/.exec(ada.text) ?? [];
  const customId = buttonsOf(ada.screen).find(({ label }) => label === 'Saves')?.custom_id;
  if (!slotScore || !boardScore || !customId) throw new Error(`Could not freeze:\n${ada.text}`);
  return { campaign: campaign.about.id, customId, score: scoreIn(ada.text), slotScore, boardScore };
}

const witnesses: Witness[] = [];
// A daily run has no slots, and is over by the time that the file is opened.
for (const campaign of campaigns.filter(({ about }) => !about.isDaily)) witnesses.push(await play(campaign));
await sql`vacuum into ${join(folder, 'frozen.db')}`.execute(app.db);
await app.stop();
await discord.close();

// `wx`, because a file that a release has shipped with must never be replaced.
const name = `test/frozen/schema-${Object.keys(MIGRATIONS).at(-1)?.slice(0, 3)}`;
writeFileSync(`${name}.db.gz`, gzipSync(readFileSync(join(folder, 'frozen.db'))), { flag: 'wx' });
writeFileSync(`${name}.json`, `${JSON.stringify(witnesses, null, 2)}\n`, { flag: 'wx' });
rmSync(folder, { recursive: true });
console.log(`Wrote ${name}.db.gz`);
