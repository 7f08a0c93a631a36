import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { client } from './client.ts';

type Props = { command: string; player: string; isAlone: boolean };

/** The one way in for a player with no controls on the screen. It fills an empty channel. */
export function Start({ command, player, isAlone }: Props): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) button.current?.focus();
  }, []);

  function start(): void {
    if (!client.state.pending) client.send({ type: 'command', name: command, options: {} });
  }

  return (
    <div className={isAlone ? 'start alone' : 'start'}>
      {isAlone && <img src="/gate.svg" alt="" />}
      {isAlone && <h2>Gatebound</h2>}
      {isAlone && <p>This is the real bot, in a chat that runs on your own machine. No account needed.</p>}
      <button ref={button} type="button" className="button primary" onClick={start}>
        Play as {player}
      </button>
      <p className="subtext">
        Sends <span className="mention">/{command}</span>, which starts a game or picks yours up again.
      </p>
    </div>
  );
}
