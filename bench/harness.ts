import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Channel, LocalDiscord } from '../src/playground/discord/local-discord.ts';

export const GATEBOUND = new URL('../dist/src/cli/main.js', import.meta.url);
const PROBE = new URL('probe.mjs', import.meta.url).href;
const SERVERS = 64;

export interface Usage {
  cpuMs: number;
  residentMb: number;
}

/** A local Discord in this process, a scratch folder, and one bot in a process of its own. */
export class Harness {
  readonly discord: LocalDiscord;
  readonly folder: string = mkdtempSync(join(tmpdir(), 'gatebound-bench-'));
  readonly databasePath: string = join(this.folder, 'bench.db');
  /** One in each server. */
  readonly channels: Channel[];
  requests = 0;
  private bot?: ChildProcess;

  private constructor(discord: LocalDiscord, servers: number) {
    this.discord = discord.on('request', () => this.requests++);
    this.channels = Array.from({ length: servers }, (_, n) =>
      discord.addChannel(discord.addServer(`Server ${n}`), 'general'),
    );
  }

  static async use<Result>(job: (harness: Harness) => Promise<Result>, servers = SERVERS): Promise<Result> {
    const harness = new Harness(await LocalDiscord.start(), servers);
    try {
      return await job(harness);
    } finally {
      if (harness.bot?.kill()) await once(harness.bot, 'exit');
      await harness.discord.close();
      rmSync(harness.folder, { recursive: true });
    }
  }

  /** Resolves with the program's first output. It takes no setting from this shell but Node's own. */
  async launch(program: URL, settings: Record<string, string> = {}): Promise<string> {
    const loader = program.pathname.endsWith('.ts') ? ['--import', import.meta.resolve('tsx')] : [];
    const bot = fork(fileURLToPath(program), {
      cwd: this.folder,
      execArgv: [...loader, '--import', PROBE, ...(process.env.BOT_FLAGS?.split(' ') ?? [])],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
      env: {
        DISCORD_TOKEN: this.discord.botToken,
        DISCORD_API_URL: this.discord.apiUrl,
        DATABASE_URL: this.databasePath,
        PORT: '0',
        ...settings,
      },
    });
    this.bot = bot;
    return String(await once(bot.stdout ?? bot, 'data', { signal: AbortSignal.timeout(60_000) }));
  }

  async usage(): Promise<Usage> {
    if (!this.bot) throw new Error('No bot has been launched');
    this.bot.send('usage');
    return (await once(this.bot, 'message'))[0];
  }
}
