import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { readBundledCampaigns } from '../src/app/campaign-files.ts';

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => {
    const path = name.replaceAll('\\', '/');
    const text = readFileSync(`src/${path}`, 'utf8');
    const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, to]) =>
      to.startsWith('.') ? posix.join(posix.dirname(path), to) : `package:${to}`,
    );
    return { path, text, imports };
  });

function offenders(breaks: (path: string, to: string) => boolean): string[] {
  return sources.flatMap(({ path, imports }) =>
    imports.filter((to) => breaks(path, to)).map((to) => `${path} > ${to}`),
  );
}

const LAYERS = ['cli', 'bot', 'commands', 'screens', 'art', 'sessions', 'clock', 'store', 'game'];
const folderOf = (path: string) => path.split('/')[0];

test('imports point down the layers', () => {
  const isUpward = (path: string, to: string) =>
    LAYERS.includes(folderOf(to)) && LAYERS.indexOf(folderOf(to)) < LAYERS.indexOf(folderOf(path));
  expect(offenders(isUpward)).toEqual([]);
});

test('the local Discord knows nothing of the game, and only the command line knows of it', () => {
  expect(offenders((path, to) => folderOf(path) === 'playground' && LAYERS.includes(folderOf(to)))).toEqual(
    [],
  );
  expect(offenders((path, to) => folderOf(to) === 'playground' && !/^(cli|playground)\//.test(path))).toEqual(
    [],
  );
});

test('the kernel imports no mode, and no mode another', () => {
  const modeOf = (path: string) => path.match(/^game\/modes\/([^/]+)/)?.[1];
  expect(offenders((path, to) => path.startsWith('game/kernel/') && modeOf(to) !== undefined)).toEqual([]);
  const isInMode = (path: string) => /^game\/modes\/.+\//.test(path);
  expect(offenders((path, to) => isInMode(path) && isInMode(to) && modeOf(to) !== modeOf(path))).toEqual([]);
});

test('the rules have no I/O, clock or chance of their own', () => {
  const pure = /^(game\/|package:(zod|yaml|klona\/json|pluralize|fastest-levenshtein|pure-rand\/.*)$)/;
  expect(offenders((path, to) => folderOf(path) === 'game' && !pure.test(to))).toEqual([]);
  const impure = sources.filter(
    ({ path, text }) => folderOf(path) === 'game' && /Math\.random|\bDate\b|process\./.test(text),
  );
  expect(impure.map(({ path }) => path)).toEqual([]);
});

test('no code names a campaign', () => {
  // The daily campaign shares its id with a kind of run and a command.
  const ids = readBundledCampaigns()
    .filter(({ about }) => !about.isDaily)
    .map(({ about }) => `'${about.id}'`);
  expect(sources.filter(({ text }) => ids.some((id) => text.includes(id))).map(({ path }) => path)).toEqual(
    [],
  );
});
