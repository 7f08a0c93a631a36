import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const files = new Map(
  readdirSync('src/game', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => {
      const path = name.replaceAll('\\', '/');
      const text = readFileSync(`src/game/${path}`, 'utf8');
      const imports = [...text.matchAll(/(?:from |import\(|import |declare module )'([^']+)'/g)].map(
        ([, to]) => (to.startsWith('.') ? posix.join(posix.dirname(path), to) : `package:${to}`),
      );
      return [path, { text, imports }];
    }),
);

function imports(breaks: (path: string, to: string) => unknown): string[] {
  return [...files].flatMap(([path, file]) =>
    file.imports.filter((to) => breaks(path, to)).map((to) => `${path} > ${to}`),
  );
}

const mentioning = (words: RegExp) =>
  [...files].filter(([, { text }]) => words.test(text)).map(([path]) => path);
const folderOf = (path: string) => path.split('/')[0];
const modeOf = (path: string) => path.match(/^modes\/([^/]+)\//)?.[1];
const SHARED = ['kernel', 'inventory', 'combat', 'exploration', 'pictures'];

test('no file imports itself by any route, not even for a type', () => {
  const cycles: string[] = [];
  const done = new Set<string>();
  const visit = (path: string, trail: string[]) => {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].join(' > '));
    else if (!done.has(path)) for (const to of files.get(path)?.imports ?? []) visit(to, [...trail, path]);
    done.add(path);
  };
  for (const path of files.keys()) visit(path, []);
  expect(cycles).toEqual([]);
});

test('the kernel stands alone, but for the three files that give or show the hero’s belongings', () => {
  const mayUse = (path: string, to: string) =>
    /^kernel\/(effects|start|view)\.ts$/.test(path) && folderOf(to) === 'inventory';
  expect(
    imports(
      (path, to) =>
        folderOf(path) === 'kernel' && files.has(to) && folderOf(to) !== 'kernel' && !mayUse(path, to),
    ),
  ).toEqual([]);
});

test('what modes share imports only what modes share', () => {
  expect(
    imports((path, to) => SHARED.includes(folderOf(path)) && files.has(to) && !SHARED.includes(folderOf(to))),
  ).toEqual([]);
});

test('a mode imports no other mode, except in its solver, which plans across them', () => {
  const isSolver = (path: string) => path.includes('/solver');
  expect(
    imports((path, to) => modeOf(path) && !isSolver(path) && modeOf(to) && modeOf(to) !== modeOf(path)),
  ).toEqual([]);
});

test('the list of modes names every folder, and nothing else imports a mode’s definition', () => {
  const modes = new Set([...files.keys()].flatMap((path) => modeOf(path) ?? []));
  expect(imports((_, to) => modeOf(to) && to.endsWith('/mode.ts')).sort()).toEqual(
    [...modes].map((mode) => `modes/index.ts > modes/${mode}/mode.ts`).sort(),
  );
});

test('the rules have no I/O, clock or chance of their own', () => {
  const pure = /^package:(zod|yaml|klona\/json|pluralize|fastest-levenshtein|pure-rand\/.*)$/;
  expect(imports((_, to) => !files.has(to) && !pure.test(to))).toEqual([]);
  expect(mentioning(/Math\.random|\bDate\b|process\./)).toEqual([]);
});

test('the daily run and parties are the shell’s business', () => {
  expect(mentioning(/daily/i).filter((path) => modeOf(path) !== 'dungeon')).toEqual(['content/parse.ts']);
  // A picture's mood may be a party too, in the other sense.
  expect(mentioning(/part(y|ies)(?!', 'gloom')/i)).toEqual(['words/menu-words.ts']);
});
