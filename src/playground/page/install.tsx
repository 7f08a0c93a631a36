import type { ReactElement } from 'react';
import { client } from './client.ts';

/** Stands in for Discord's install link, where a player is offered no commands. */
export function Install({ player, isAlone }: { player: string; isAlone: boolean }): ReactElement {
  return (
    <div className={isAlone ? 'start alone' : 'start'}>
      <button type="button" className="button primary" onClick={(): void => client.send({ type: 'install' })}>
        Add to {player}’s account
      </button>
      <p className="subtext">
        The bot is not here, so commands need your own install. Buttons work without it.
      </p>
    </div>
  );
}
