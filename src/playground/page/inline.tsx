import { parse } from 'discord-markdown-parser';
import { type ReactElement, type ReactNode, useState } from 'react';
import { client } from './client.ts';
import { Timestamp } from './timestamp.tsx';

type Node = ReturnType<typeof parse>[number];

const TAGS = { strong: 'strong', em: 'em', underline: 'u', strikethrough: 's', inlineCode: 'code' } as const;

function Spoiler({ children }: { children: ReactNode }): ReactElement {
  const [isShown, setShown] = useState(false);
  if (isShown) return <span className="spoiler">{children}</span>;
  return (
    <button
      type="button"
      className="spoiler"
      aria-label="Reveal spoiler"
      onClick={(): void => setShown(true)}
    >
      <span aria-hidden="true">{children}</span>
    </button>
  );
}

/** Only web addresses become links: `javascript:` would run. */
export function Outlink(props: { url: string; className?: string; children: ReactNode }): ReactElement {
  if (!/^https?:\/\//i.test(props.url)) return <span>{props.children}</span>;
  return (
    <a className={props.className} href={props.url} target="_blank" rel="noreferrer">
      {props.children}
    </a>
  );
}

function mentioned({ type, id, name, fullName }: Node): string {
  const { players = [], places = [] } = client.state.welcome ?? {};
  if (type === 'user') return `@${players.find((each) => each.id === id)?.name ?? 'unknown'}`;
  if (type === 'channel') return `#${places.find((each) => each.id === id)?.channel ?? 'unknown'}`;
  return type === 'slashCommand' ? `/${fullName ?? name}` : `@${type}`;
}

function draw(node: Node): ReactNode {
  const inner = Array.isArray(node.content) ? node.content.map(draw) : node.content;
  switch (node.type) {
    case 'br':
    case 'newline':
      return <br />;
    case 'spoiler':
      // Keyed by its words, so that the next secret in the same place starts hidden.
      return <Spoiler key={JSON.stringify(node.content)}>{inner}</Spoiler>;
    case 'timestamp':
      return <Timestamp seconds={Number(node.timestamp)} format={node.format} />;
    case 'link':
    case 'url':
    case 'autolink':
      return <Outlink url={node.target}>{inner}</Outlink>;
    case 'twemoji':
      return node.name;
    case 'emoji':
      return `:${node.name}:`;
    case 'user':
    case 'channel':
    case 'role':
    case 'everyone':
    case 'here':
    case 'slashCommand':
      return <span className="mention">{mentioned(node)}</span>;
    default: {
      const Tag = TAGS[node.type as keyof typeof TAGS];
      return Tag ? <Tag>{inner}</Tag> : inner;
    }
  }
}

export function inline(text: string): ReactNode {
  return parse(text, 'extended').map(draw);
}
