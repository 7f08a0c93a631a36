import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { inline } from './inline.tsx';

const BULLET = /^ *(?:[-*]|\d+\.) +/;

function items(block: string): VNode[] {
  return block.split('\n').map((line) => <li key={line}>{inline(line.replace(BULLET, ''))}</li>);
}

/** The parser has no lists and misses a heading that follows another, so blocks are cut here. */
const BLOCKS: [pattern: RegExp, draw: (whole: string, inner: string) => VNode][] = [
  [/^```(?:\w*\n)?([\s\S]+?)```/, (_, code): VNode => <pre>{code}</pre>],
  [/^>>> ([\s\S]*)/, (_, rest): VNode => <blockquote>{blocks(rest)}</blockquote>],
  [/^> .*(?:\n> .*)*/, (quote): VNode => <blockquote>{blocks(quote.replace(/^> /gm, ''))}</blockquote>],
  [/^# +(.+)/, (_, text): VNode => <h2>{inline(text)}</h2>],
  [/^## +(.+)/, (_, text): VNode => <h3>{inline(text)}</h3>],
  [/^### +(.+)/, (_, text): VNode => <h4>{inline(text)}</h4>],
  [/^-# +(.+)/, (_, text): VNode => <p class="subtext">{inline(text)}</p>],
  [/^ *[-*] +.+(?:\n *[-*] +.+)*/, (list): VNode => <ul>{items(list)}</ul>],
  [/^ *(\d+)\. +.+(?:\n *\d+\. +.+)*/, (list, first): VNode => <ol start={Number(first)}>{items(list)}</ol>],
  [/^[\s\S]+?(?=\n(?:```|>>> |> |#{1,3} |-# | *[-*] | *\d+\. )|$)/, (text): VNode => <p>{inline(text)}</p>],
];

function blocks(text: string): VNode[] {
  const drawn: VNode[] = [];
  let rest = text;
  while (rest !== '') {
    for (const [pattern, draw] of BLOCKS) {
      const match = pattern.exec(rest);
      if (!match) continue;
      drawn.push(draw(match[0], match[1] ?? ''));
      rest = rest.slice(match[0].length).replace(/^\n/, '');
      break;
    }
  }
  return drawn;
}

export function Markdown({ text }: { text: string }): VNode {
  return useMemo(() => <div class="markdown">{blocks(text)}</div>, [text]);
}
