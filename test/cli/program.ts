import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../support/world.ts';

const MAIN = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

export type Outcome = { code: number | null; stdout: string; stderr: string };
type Launch = { args?: string[]; env?: Record<string, string>; cwd?: string };

/** Starts the built program with none of the developer's own settings, and never towards the real Discord. */
export function launch({ args = [], env = {}, cwd = scratchFolder() }: Launch) {
  const child = spawn(process.execPath, [MAIN, ...args], {
    cwd,
    env: { PORT: '0', DISCORD_API_URL: 'http://127.0.0.1:1/api', NODE_NO_WARNINGS: '1', ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended: Promise<Outcome> = once(child, 'close').then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return { child, output, ended };
}

export function expectOneLineFailure({ code, stdout, stderr }: Outcome, cause: string | RegExp): void {
  expect(stderr).toMatch(cause);
  expect(stderr.trimEnd().split('\n')).toHaveLength(1);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
}

export async function holdPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const release = () => server[Symbol.asyncDispose]();
  return { port: String((server.address() as AddressInfo).port), release };
}

/** The program with no token, once it has printed its address. */
export async function launchPlayground(options: Launch = {}) {
  const program = launch(options);
  const [greeting] = await Promise.race([
    once(program.child.stdout, 'data'),
    program.ended.then(({ stderr }) => [stderr]),
  ]);
  expect(greeting).toContain('Play it in your browser');
  return { ...program, address: new URL(greeting.match(/http:\S+/)[0]) };
}
