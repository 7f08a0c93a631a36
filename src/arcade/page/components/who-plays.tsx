import type { ReactElement } from 'react';
import type { Visitor } from '../discord.ts';

export function WhoPlays({ visitor }: { visitor: Visitor }): ReactElement {
  return (
    <p>
      {visitor.kind === 'player'
        ? `You are playing as ${visitor.player.name}.`
        : `${visitor.reason ?? ''} You are playing as a guest: your progress stays in this browser, and is not ranked.`}
    </p>
  );
}
