import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { scratchFolder } from '../support/world.ts';
import { expectOneLineFailure, holdPort, launch, launchPlayground } from './program.ts';

type Headers = Record<string, string>;

/** Sends no body, whatever the headers promise. */
async function statusOf(url: URL, headers: Headers = {}, method = 'GET'): Promise<number> {
  const sent = request(url, { method, headers, agent: false });
  sent.flushHeaders();
  const [response] = await once(sent, 'response');
  sent.on('error', () => undefined).destroy();
  return response.statusCode;
}

test('with no token it serves the page to its own site only, and keeps its data apart', async () => {
  const cwd = scratchFolder();
  const { address, child, ended } = await launchPlayground({ cwd });
  const at = (path: string) => new URL(path, address);
  expect(address.hostname).toBe('127.0.0.1');
  expect((await fetch(address)).headers.get('content-security-policy')).toContain("default-src 'none'");
  expect(await statusOf(at('/healthz'))).toBe(200);
  expect(await statusOf(address, { host: `localhost:${address.port}` })).toBe(200);
  expect(await statusOf(at('/..%2fsrc/cli/main.js'))).toBe(404);

  const foreign: Headers[] = [
    { origin: 'http://elsewhere.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { host: 'elsewhere.example', origin: 'http://elsewhere.example' },
    { host: `localhost.elsewhere.example:${address.port}` },
  ];
  for (const headers of foreign) {
    expect(await statusOf(address, headers)).toBe(403);
    for (const path of ['/client', '/gateway']) {
      await expect(once(new WebSocket(at(path), { headers }), 'open')).rejects.toThrow('403');
    }
  }

  for (const path of ['/', '/api/v10/channels/1/messages']) {
    expect(await statusOf(at(path), { 'content-length': '1000000000' }, 'POST')).toBe(413);
  }
  for (const [frame, code] of [
    ['x'.repeat(100_000), 1009],
    ['{"id":1,"request":null}', 1008],
  ] as const) {
    const socket = new WebSocket(at('/client'), { origin: address.origin });
    await once(socket, 'message');
    socket.send(frame);
    expect((await once(socket, 'close'))[0]).toBe(code);
  }
  expect(await statusOf(at('/healthz'))).toBe(200);

  child.kill('SIGTERM');
  const { code, stderr } = await ended;
  expect(stderr).toBe('');
  if (process.platform === 'win32') return;
  expect(code).toBe(0);
  expect(readdirSync(join(cwd, 'data'))).toEqual(['playground.db']);
});

test('a port in use is named, and nothing is written', async () => {
  const { port, release } = await holdPort();
  onTestFinished(release);
  const cwd = scratchFolder();
  expectOneLineFailure(
    await launch({ cwd, env: { PORT: port } }).ended,
    new RegExp(`PORT ${port}: .*in use`),
  );
  expect(readdirSync(cwd)).toEqual([]);
});
