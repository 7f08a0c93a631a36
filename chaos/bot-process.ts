import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { killed } from '../test/support/child.ts';

const MAIN = fileURLToPath(new URL('../dist/src/cli/main.js', import.meta.url));
const SABOTAGE = new URL('sabotage.mjs', import.meta.url);

/** The built bot, which takes no setting from the developer's shell or `.env`. */
export class BotProcess {
  /** Exits that the storm did not cause. */
  crashes = 0;
  private readonly folder: string;
  private readonly env: Record<string, string>;
  private readonly args: string[];
  private child?: ChildProcess;

  constructor(folder: string, env: Record<string, string>, sabotage?: string) {
    this.folder = folder;
    this.env = env;
    this.args = [...(sabotage ? ['--import', `${SABOTAGE}?${sabotage}`] : []), MAIN];
  }

  start(): void {
    const log = openSync(join(this.folder, 'bot.log'), 'a');
    const child = spawn(process.execPath, this.args, {
      cwd: this.folder,
      env: this.env,
      stdio: ['ignore', log, log],
    });
    closeSync(log);
    const abandon = (): void => void child.kill('SIGKILL');
    process.on('exit', abandon);
    this.child = child.on('exit', () => {
      process.off('exit', abandon);
      if (!child.killed) this.crashes += 1;
    });
  }

  async kill(): Promise<void> {
    if (this.child) await killed(this.child);
  }
}
