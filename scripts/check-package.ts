// Packs Gatebound, installs it outside the checkout, plays it against a local Discord and opens its playground.
// Usage: npm run check-package [-- FOLDER], where FOLDER already has it installed.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { LocalDiscord } from '../src/playground/discord/local-discord.ts';
import { Player } from '../test/support/player.ts';

const SQLITE_BINARY = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
const SEED = 7;

function node(cwd: string, ...args: string[]): string {
  return execFileSync(process.execPath, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });
}

function npm(cwd: string, ...args: string[]): string {
  assert(process.env.npm_execpath, 'Run this with: npm run check-package');
  return node(cwd, process.env.npm_execpath, ...args);
}

function installPacked(folder: string): void {
  npm('.', 'pack', '--loglevel=warn', '--pack-destination', folder);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--ignore-scripts', '--prefer-offline', '--no-audit', `./${tarball}`);
  // The checkout has the same pinned SQLite, and compiling it again takes minutes on Node 20.
  cpSync(SQLITE_BINARY, join(folder, SQLITE_BINARY));
}

async function play(folder: string): Promise<void> {
  const gatebound = (...args: string[]): string => npm(folder, 'exec', '--no', '--', 'gatebound', ...args);
  const moves = gatebound('solve', 'hells-gate', '--seed', String(SEED)).trim().split('\n');
  const discord = await LocalDiscord.start();
  const channel = discord.addChannel(discord.addServer('The Crypt'), 'general');
  const player = new Player(discord, { user: discord.addUser('Ada'), channel });
  const bot = spawn(process.execPath, ['node_modules/gatebound/dist/src/cli/main.js'], {
    cwd: folder,
    env: { DISCORD_TOKEN: discord.botToken, DISCORD_API_URL: discord.apiUrl, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 180_000,
  });
  const closed = once(bot, 'close');
  try {
    const [greeting] = await Promise.race([once(bot.stdout, 'data'), closed]);
    assert.match(String(greeting), /Gatebound is ready/);
    await player.command('play', { campaign: 'hells-gate', seed: SEED });
    for (const move of moves) await player.do(move);
    assert.match(player.text, /You have saved the PRINCESS/);
    assert(existsSync(join(folder, 'data/gatebound.db')), 'The database belongs in the working folder');
    console.log(`The installed package wins Hell's Gate in ${moves.length} moves.`);
  } finally {
    bot.kill();
    await closed;
    await discord.close();
  }
}

async function openPlayground(folder: string): Promise<void> {
  const program = spawn(process.execPath, ['node_modules/gatebound/dist/src/cli/main.js'], {
    cwd: folder,
    env: { PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 60_000,
  });
  const closed = once(program, 'close');
  try {
    const [greeting] = await Promise.race([once(program.stdout, 'data'), closed]);
    const address = String(greeting).match(/http:\S+/)?.[0];
    assert(address, 'With no token it prints an address');
    const read = async (path: string): Promise<string> => {
      const response = await fetch(new URL(path, address));
      assert.equal(response.status, 200, `The playground serves ${path}`);
      return response.text();
    };
    const links = `${await read('/')}${await read('/style.css')}`.match(/\/[\w-]+\.(js|css|svg|woff2)\b/g);
    assert(links?.includes('/main.js'), 'The page loads its script');
    await Promise.all([...(links ?? []), '/healthz'].map(read));
    console.log('The installed package serves the playground.');
  } finally {
    program.kill();
    await closed;
  }
}

const [installed] = process.argv.slice(2);
if (installed) {
  await play(resolve(installed));
  await openPlayground(resolve(installed));
} else {
  const folder = mkdtempSync(join(tmpdir(), 'gatebound-package-'));
  try {
    installPacked(folder);
    await play(folder);
    await openPlayground(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
