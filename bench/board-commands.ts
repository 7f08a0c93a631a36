import { PermissionFlagsBits } from 'discord.js';
import { sql } from 'kysely';
import { boardId } from '../src/commands/leaderboard/screen.ts';
import { settingsId } from '../src/commands/settings/ids.ts';
import { copyToPostgres } from '../src/db/copy.ts';
import { withoutTimeLimit } from '../src/db/postgres.ts';
import type { Answer, Channel, Seat, Server } from '../src/playground/discord/local-discord.ts';
import { messageOf, textOf } from '../test/support/player.ts';
import { launchPostgres } from '../test/support/postgres-server.ts';
import { CAMPAIGN_ID, crowdServer, RUNS } from './crowded-server.ts';
import { type Figure, percentile } from './figures.ts';
import { GATEBOUND, Harness } from './harness.ts';
import { prepare } from './stored-games.ts';

const ASKINGS = 21;
const MOST_MS = 50;
const PAGES = RUNS / 10;

interface Asking {
  work: string;
  ask(): Promise<Answer>;
  /** So that a refusal or an apology is never timed. */
  shows: string;
}

async function askingsOf({ discord }: Harness, seat: Seat): Promise<Asking[]> {
  const panel = messageOf(await discord.command(seat, 'settings'));
  const pick = (id: string, value: string) => (): Promise<Answer> => discord.click(seat, panel, id, [value]);
  const command = (name: string) => (): Promise<Answer> => discord.command(seat, name);
  const turnTo = (page: number) => (): Promise<Answer> => {
    const query = { campaignId: CAMPAIGN_ID, kind: 'solo', period: 'all', page } as const;
    return discord.click(seat, panel, boardId(query, seat.user.id, 'Next'));
  };
  const { id } = seat.user;
  return [
    {
      work: 'A board under `/settings`',
      ask: pick(settingsId('board'), CAMPAIGN_ID),
      shows: 'Choose an entry',
    },
    { work: 'Its daily board', ask: pick(settingsId('board'), 'daily'), shows: 'Choose an entry' },
    { work: 'One entry of that', ask: pick(settingsId('member', 'daily'), id), shows: 'best: 1 point' },
    { work: '`/leaderboard`', ask: command('leaderboard'), shows: '**#100,000** of 100,000' },
    { work: 'Its middle page', ask: turnTo(PAGES / 2), shows: '#50000' },
    { work: 'Its last page', ask: turnTo(PAGES), shows: '#100000' },
    { work: '`/profile`', ask: command('profile'), shows: 'rank #100,000' },
  ];
}

async function medianOf({ work, ask, shows }: Asking): Promise<number> {
  const times: number[] = [];
  while (times.length < ASKINGS) {
    const began = performance.now();
    const answer = await ask();
    times.push(performance.now() - began);
    const text = textOf(messageOf(answer));
    if (!text.includes(shows)) throw new Error(`${work} is wrong:\n${text}`);
  }
  return percentile(times, 0.5);
}

async function measure(harness: Harness, postgresUrl?: string): Promise<Figure[]> {
  const seat = { user: harness.discord.addUser('Mo'), channel: harness.channels[0] as Channel };
  harness.discord.grant(seat.user, seat.channel.server as Server, PermissionFlagsBits.ManageGuild);
  await prepare(harness, (db) => crowdServer(db, seat));
  if (postgresUrl) {
    await copyToPostgres(harness.databasePath, postgresUrl);
    // As PostgreSQL does by itself within a minute or so. Until then a count reads the table as well as the index.
    await withoutTimeLimit(postgresUrl, (db) => sql`vacuum`.execute(db));
  }
  await harness.launch(GATEBOUND, postgresUrl ? { DATABASE_URL: postgresUrl } : {});
  const figures: Figure[] = [];
  for (const asking of await askingsOf(harness, seat)) {
    const work = `${asking.work}, 100,000 runs in the server, ${postgresUrl ? 'PostgreSQL' : 'SQLite'}, median`;
    figures.push({ work, measured: await medianOf(asking), unit: 'ms', most: MOST_MS });
  }
  return figures;
}

/** From the interaction to its answer, through the built bot. */
export async function* boardCommandFigures(): AsyncGenerator<Figure> {
  yield* await Harness.use(measure, 1);
  const server = await launchPostgres({ isDurable: true });
  try {
    const url = await server.newDatabase();
    yield* await Harness.use((harness) => measure(harness, url), 1);
  } finally {
    await server.close();
  }
}
