import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** The source files under a folder, by their path in it, each with what it imports, types included. */
export function readSources(root: string) {
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  const files = new Map(
    names.map((name) => {
      const path = name.replaceAll('\\', '/');
      const text = readFileSync(`${root}/${path}`, 'utf8');
      const imports = [...text.matchAll(/(?:from |import\(|import |declare module )'([^']+)'/g)].map(
        ([, to]) => (to.startsWith('.') ? posix.join(posix.dirname(path), to) : `package:${to}`),
      );
      return [path, { text, imports }];
    }),
  );
  return {
    files,
    imports: (breaks: (path: string, to: string) => unknown) =>
      [...files].flatMap(([path, file]) =>
        file.imports.filter((to) => breaks(path, to)).map((to) => `${path} > ${to}`),
      ),
    mentioning: (words: RegExp) =>
      [...files].filter(([, { text }]) => words.test(text)).map(([path]) => path),
  };
}

export const folderOf = (path: string) => path.split('/')[0];
