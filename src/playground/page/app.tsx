import { type ReactElement, useSyncExternalStore } from 'react';
import { Activity, Launcher } from './activity.tsx';
import { client } from './client.ts';
import { Composer } from './composer.tsx';
import { Feed } from './feed.tsx';
import { Install } from './install.tsx';
import { Modal } from './modal.tsx';
import { Sidebar, Switches } from './sidebar.tsx';
import { Start } from './start.tsx';

export function App(): ReactElement {
  const state = useSyncExternalStore(client.subscribe, () => client.state);
  const { welcome, online, posts, playerId, placeId, modal, activity, problem, pending } = state;
  const place = welcome?.places.find(({ id }) => id === placeId);
  const player = welcome?.players.find(({ id }) => id === playerId);
  if (!welcome || !place || !player) return <main className="start alone">Connecting…</main>;
  const isInstalled = welcome.commands.length > 0;
  const canStart = online && isInstalled && !client.active;
  return (
    <>
      <div className="app" inert={activity !== undefined}>
        <Sidebar welcome={welcome} />
        <main data-busy={Boolean(pending)}>
          <header className="bar">
            <img src="/gate.svg" alt="Gatebound" />
            <h1>
              <span className="prefix">{place.prefix}</span> {place.channel}
            </h1>
            <p>
              {place.heading} · you are <b>{player.name}</b>
            </p>
            <Switches welcome={welcome} />
            <Launcher welcome={welcome} />
          </header>
          <Feed />
          {canStart && (
            <Start command={welcome.shortcuts.start} player={player.name} isAlone={!posts.length} />
          )}
          {online && !isInstalled && <Install player={player.name} isAlone={!posts.length} />}
          <p className="problem" role="alert">
            {online ? problem : 'Reconnecting… Your progress is kept.'}
          </p>
          <Composer welcome={welcome} />
        </main>
        {modal && <Modal key={modal.custom_id} modal={modal} />}
      </div>
      {activity && <Activity activity={activity} />}
    </>
  );
}
