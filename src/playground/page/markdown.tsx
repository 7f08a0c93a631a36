import { type ReactElement, useMemo } from 'react';
import { inline } from './inline.tsx';

const BULLET = /^ *(?:[-*]|\d+\.) +/;

function items(block: string): ReactElement[] {
  return block.split('\n').map((line, index) => <li key={index}>{inline(line.replace(BULLET, ''))}</li>);
}

/** The parser has no lists and misses a heading that follows another, so blocks are cut here. */
const BLOCKS: [pattern: RegExp, draw: (whole: string, inner: string) => ReactElement][] = [
  [/^```(?:\w*\n)?([\s\S]+?)```/, (_, code): ReactElement => <pre>{code}</pre>],
  [/^>>> ([\s\S]*)/, (_, rest): ReactElement => <blockquote>{blocks(rest)}</blockquote>],
  [
    /^> .*(?:\n> .*)*/,
    (quote): ReactElement => <blockquote>{blocks(quote.replace(/^> /gm, ''))}</blockquote>,
  ],
  [/^# +(.+)/, (_, text): ReactElement => <h2>{inline(text)}</h2>],
  [/^## +(.+)/, (_, text): ReactElement => <h3>{inline(text)}</h3>],
  [/^### +(.+)/, (_, text): ReactElement => <h4>{inline(text)}</h4>],
  [/^-# +(.+)/, (_, text): ReactElement => <p className="subtext">{inline(text)}</p>],
  [/^ *[-*] +.+(?:\n *[-*] +.+)*/, (list): ReactElement => <ul>{items(list)}</ul>],
  [
    /^ *(\d+)\. +.+(?:\n *\d+\. +.+)*/,
    (list, first): ReactElement => <ol start={Number(first)}>{items(list)}</ol>,
  ],
  [
    /^[\s\S]+?(?=\n(?:```|>>> |> |#{1,3} |-# | *[-*] | *\d+\. )|$)/,
    (text): ReactElement => <p>{inline(text)}</p>,
  ],
];

function blocks(text: string): ReactElement[] {
  const drawn: ReactElement[] = [];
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

export function Markdown({ text }: { text: string }): ReactElement {
  return useMemo(() => <div className="markdown">{blocks(text)}</div>, [text]);
}
