import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { CLAIMS, type Claim } from './claims.ts';
import { type HarnessOptions, withHarness } from './harness.ts';
import { report } from './report.ts';
import { runStorm, type StormOptions } from './storm.ts';
import { judge } from './verdict.ts';

interface Options extends StormOptions {
  database?: HarnessOptions['database'];
  sabotage?: Claim;
}

const DATABASES = ['sqlite', 'postgres'] as const;

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

async function runOnDatabase(options: Options & HarnessOptions): Promise<boolean> {
  const { database, seed, players, kills, sabotage } = options;
  const title = `${database}: seed ${seed}, ${players} players, ${kills} kills`;
  console.log(`Starting ${title}`);
  const folder = mkdtempSync(join(tmpdir(), 'gatebound-chaos-'));
  const began = Date.now();
  let isPassed = false;
  try {
    isPassed = await withHarness(folder, options, async (harness) => {
      const record = await runStorm(harness, options);
      const games = record.games.map((log) => ({ ...log, campaign: log.campaign.about.id }));
      writeFileSync(join(folder, 'record.json'), JSON.stringify({ ...record, games }));
      console.log(title);
      return report(
        { ...judge(record), faults: harness.counter.counts, crashes: harness.bot.crashes },
        sabotage,
      );
    });
  } finally {
    console.log(
      `  ${isPassed ? 'Passed' : 'FAILED'} on ${database} in ${Math.round((Date.now() - began) / 1000)} s`,
    );
    if (isPassed) rmSync(folder, { recursive: true });
    else console.log(`  The bot's log and the record are in ${folder}`);
  }
  return isPassed;
}

const program = new Command('npm run chaos --')
  .description('Plays the built bot through a storm of faults, and checks what every player was shown.')
  .option('--seed <number>', 'decides the games and the faults', wholeNumber(0, 2 ** 31), 1)
  .option('--players <number>', 'solo players, spread over the campaigns', wholeNumber(4, 1000), 200)
  .option('--kills <number>', 'shared between the databases', wholeNumber(1, 1000), 50)
  .addOption(new Option('--database <kind>', 'only this one').choices(DATABASES))
  .addOption(
    new Option('--sabotage <claim>', 'break a claim on SQLite, and pass only if that is caught')
      .choices(Object.keys(CLAIMS))
      .conflicts('database'),
  );
const options = program.parse().opts<Options>();

// Each child process is ended by a listener to `exit`, which a signal alone would skip.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

const only = options.sabotage ? 'sqlite' : options.database;
const databases = only ? [only] : DATABASES;
const kills = Math.ceil(options.kills / databases.length);
// Side by side, because a storm spends most of its time waiting for one core to start the bot.
const passed = await Promise.all(
  databases.map((database, index) =>
    runOnDatabase({ ...options, database, kills, seed: options.seed + index }),
  ),
);
if (passed.includes(false)) process.exitCode = 1;
