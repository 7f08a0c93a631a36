import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { Path } from '../kernel/checks.ts';

/** Each entry is one line that names the file, the line and the cause. */
export class ContentError extends Error {
  readonly problems: string[];

  constructor(problems: string[]) {
    super(`${problems[0]}${problems.length > 1 ? ` (and ${problems.length - 1} more)` : ''}`);
    this.problems = problems;
  }
}

export interface SourceFile {
  name: string;
  text: string;
}

export interface Source {
  name: string;
  data: Record<string, unknown>;
  /** The line of the deepest part of the path that this file holds, and how many keys deep that is. */
  find(path: Path): { line: number; depth: number };
  /** The `line:column` of a tile in the map whose key is on the given line. */
  locate(keyLine: number, cell: { row: number; column: number }): string;
}

const MAX_FILE_CHARACTERS = 500_000;

function descend(document: Document, path: Path): { offset: number; depth: number } {
  let node: unknown = document.contents;
  let found = { offset: 0, depth: 0 };
  for (const key of path) {
    const pair = isMap(node) && node.items.find((item) => isScalar(item.key) && `${item.key.value}` === key);
    const marker = pair ? pair.key : isSeq(node) && node.items[Number(key)];
    if (!isNode(marker)) break;
    found = { offset: marker.range?.[0] ?? 0, depth: found.depth + 1 };
    node = pair ? pair.value : marker;
  }
  return found;
}

export function readSource({ name, text: saved }: SourceFile): Source {
  // YAML knows neither a lone carriage return nor the no-break spaces that come with text pasted from a page.
  const text = saved.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const fail = (line: number, cause: string): ContentError => new ContentError([`${name}:${line}: ${cause}`]);
  if (text.length > MAX_FILE_CHARACTERS) throw fail(1, 'a file holds at most 500,000 characters; split it');

  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const [error] = document.errors;
  if (error) throw fail(lineAt(error.pos[0]), error.message);
  if (document.contents && !isMap(document.contents)) throw fail(1, 'expected sections, such as "rooms:"');

  try {
    return {
      name,
      data: document.toJS() ?? {},
      find(path: Path): { line: number; depth: number } {
        const { offset, depth } = descend(document, path);
        return { line: lineAt(offset), depth };
      },
      locate(keyLine: number, { row, column }: { row: number; column: number }): string {
        const lines = text.split('\n').map((content, index) => ({ content, line: index + 1 }));
        const found = lines.slice(keyLine).filter(({ content }) => content.trim())[row];
        const isBlock = /:\s*[|>]/.test(lines[keyLine - 1]?.content ?? '');
        return isBlock && found ? `${found.line}:${found.content.search(/\S/) + column + 1}` : `${keyLine}`;
      },
    };
  } catch (cause) {
    // Aliases are only resolved here, and the error carries no position but the alias's name.
    const { message } = cause as Error;
    throw fail(lineAt(Math.max(0, text.indexOf(`*${message.split(': ').at(-1)}`))), message);
  }
}
