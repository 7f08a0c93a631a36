import { type ReactElement, useEffect, useLayoutEffect, useRef } from 'react';
import type { OpenActivity, Welcome } from '../server/protocol.ts';
import { ActivityHost, frameAddress } from './activity-host.ts';
import { client } from './client.ts';

const ENTRY_POINT = 4;

/** Stands in for Discord's App Launcher, where the app has an Entry Point command. */
export function Launcher({ welcome }: { welcome: Welcome }): ReactElement | null {
  if (!welcome.commands.some(({ type }) => type === ENTRY_POINT)) return null;
  return (
    <button
      type="button"
      className="button launcher"
      aria-label="Launch the Activity"
      onClick={(): void => client.send({ type: 'launch' })}
    >
      <span aria-hidden="true">🕹️</span>
      <span className="words">Launch the Activity</span>
    </button>
  );
}

/** The Activity in its frame, over the chat. */
export function Activity({ activity }: { activity: OpenActivity }): ReactElement {
  const { participants } = client.state;
  const frame = useRef<HTMLIFrameElement>(null);
  const host = useRef<ActivityHost>(undefined);

  useLayoutEffect(() => {
    if (!frame.current) return;
    host.current = new ActivityHost(frame.current, activity.clientId);
    return host.current.listen();
  }, [activity.clientId]);
  useEffect(() => host.current?.announce(participants), [participants]);

  const giveKeys = (): void => frame.current?.contentWindow?.focus();

  return (
    <main className="activity">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a stray click from taking the game's keys */}
      <header onMouseDown={(event): void => event.preventDefault()}>
        <img src="/gate.svg" alt="" />
        <h1>Activity</h1>
        <p role="status" aria-label="In this Activity">
          {participants.map(({ global_name }) => global_name).join(', ')}
        </p>
        <button
          type="button"
          className="button"
          aria-label="Close the Activity"
          onClick={(): void => client.closeActivity()}
        >
          Close
        </button>
      </header>
      <iframe
        ref={frame}
        title="Activity"
        src={frameAddress(activity)}
        allow="autoplay; fullscreen; gamepad"
        onLoad={giveKeys}
      />
    </main>
  );
}
