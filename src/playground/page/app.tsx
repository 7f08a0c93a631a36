import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { client } from './client.ts';
import { Composer } from './composer.tsx';
import { Feed } from './feed.tsx';
import { Install } from './install.tsx';
import { Modal } from './modal.tsx';
import { Sidebar, Switches } from './sidebar.tsx';
import { Start } from './start.tsx';

export function App(): VNode {
  const [, redraw] = useState(client.state);
  useLayoutEffect(() => {
    client.onChange = (): void => redraw(client.state);
  }, []);

  const { welcome, online, posts, playerId, placeId, modal, problem, pending } = client.state;
  const place = welcome?.places.find(({ id }) => id === placeId);
  const player = welcome?.players.find(({ id }) => id === playerId);
  if (!welcome || !place || !player) return <main class="start alone">Connecting…</main>;
  const isInstalled = welcome.commands.length > 0;
  const canStart = online && isInstalled && !client.active;
  return (
    <div class="app">
      <Sidebar welcome={welcome} />
      <main data-busy={Boolean(pending)}>
        <header class="bar">
          <img src="/gate.svg" alt="Gatebound" />
          <h1>
            <span class="prefix">{place.prefix}</span> {place.channel}
          </h1>
          <p>
            {place.heading} · you are <b>{player.name}</b>
          </p>
          <Switches welcome={welcome} />
        </header>
        <Feed />
        {canStart && <Start command={welcome.shortcuts.start} player={player.name} isAlone={!posts.length} />}
        {online && !isInstalled && <Install player={player.name} isAlone={!posts.length} />}
        <p class="problem" role="alert">
          {online ? problem : 'Reconnecting… Your progress is kept.'}
        </p>
        <Composer welcome={welcome} />
      </main>
      {modal && <Modal key={modal.custom_id} modal={modal} />}
    </div>
  );
}
