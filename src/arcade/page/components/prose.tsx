import type { ReactElement, ReactNode } from 'react';
import type { Passage } from '../../../game/kernel/schema.ts';

/** Campaigns mark bold and italic text as Discord does. */
export function emphasised(text: string): ReactNode[] {
  return text.split(/(\*\*[^*]+\*\*|\*[^*]+\*)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const Mark = part.startsWith('**') ? 'strong' : 'em';
    return <Mark key={index}>{part.replaceAll('*', '')}</Mark>;
  });
}

export function Prose({ passage }: { passage: Passage }): ReactElement[] {
  return passage.map(({ who, text }) => (
    <p key={text}>
      {who && <strong className="speaker">{who}: </strong>}
      {emphasised(text)}
    </p>
  ));
}
