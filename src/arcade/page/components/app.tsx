import { type ReactElement, useEffect, useLayoutEffect } from 'react';
import type { ArcadeSession } from '../session/arcade-session.ts';
import type { GameSession } from '../session/game-session.ts';
import { Button } from './button.tsx';
import { FrontPage } from './front-page.tsx';
import { GameHome } from './game-home.tsx';
import { Level } from './level.tsx';
import { Invitation } from './race.tsx';
import { Story } from './story.tsx';
import { useStore } from './use-store.ts';

const TITLE = 'Gatebound Arcade';

function Game({ arcade, game }: { arcade: ArcadeSession; game: GameSession }): ReactElement {
  const screen = useStore(game.screen);
  useLayoutEffect(() => {
    if (screen.kind !== 'level') scrollTo(0, 0);
  }, [screen]);
  if (screen.kind === 'level') return <Level services={arcade.services} game={game} screen={screen} />;
  if (screen.kind === 'story') return <Story key={screen.sceneId} game={game} screen={screen} />;
  return <GameHome arcade={arcade} game={game} />;
}

function Page({ arcade }: { arcade: ArcadeSession }): ReactElement {
  const place = useStore(arcade.place);
  const title = place.kind === 'game' ? `${place.game.content.title} | ${TITLE}` : TITLE;
  useEffect(() => {
    document.title = title;
  }, [title]);

  if (place.kind === 'game') return <Game arcade={arcade} game={place.game} />;
  if (place.kind === 'front') return <FrontPage arcade={arcade} games={place.games} />;
  return (
    <main className="home">
      <header>
        <h1>{TITLE}</h1>
        <p role="status">{place.kind === 'loading' ? 'Loading…' : 'The arcade could not be reached.'}</p>
        {place.kind === 'failed' && (
          <Button isPrimary onClick={(): void => void arcade.reload()}>
            Try again
          </Button>
        )}
      </header>
    </main>
  );
}

export function App({ arcade }: { arcade: ArcadeSession }): ReactElement {
  return (
    <>
      <Page arcade={arcade} />
      <Invitation arcade={arcade} />
    </>
  );
}
