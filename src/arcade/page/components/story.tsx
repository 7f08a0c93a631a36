import { type ReactElement, useState } from 'react';
import type { StoryOption } from '../../game-content.ts';
import type { GameSession, StoryScreen } from '../session/game-session.ts';
import { Button } from './button.tsx';
import { Tally } from './level-list.tsx';
import { emphasised, Prose } from './prose.tsx';
import { Puzzle } from './puzzle.tsx';
import { ScenePicture } from './scene-picture.tsx';

interface Props {
  game: GameSession;
  screen: StoryScreen;
}

function Ending({ game, screen: { retryAssisted } }: Props): ReactElement {
  return (
    <>
      <Tally progress={game.progress} />
      <div className="buttons">
        {retryAssisted && (
          <>
            <Button isPrimary onClick={(): void => game.start()}>
              Start again
            </Button>
            <Button onClick={retryAssisted}>Go on with assist</Button>
          </>
        )}
        <Button isPrimary={!retryAssisted} onClick={(): void => game.goHome()}>
          Home
        </Button>
      </div>
    </>
  );
}

export function Story({ game, screen }: Props): ReactElement {
  const { scene } = screen;
  const [chosen, setChosen] = useState<StoryOption>();
  const puzzle = game.content.puzzles[chosen?.puzzle ?? ''];
  const choose = (option: StoryOption): void =>
    option.refuse || game.content.puzzles[option.puzzle ?? '']
      ? setChosen(option)
      : game.tell(option.next, screen);
  const options: StoryOption[] = scene.options.length > 0 ? scene.options : [{ label: 'Continue' }];
  return (
    <main className="story">
      <ScenePicture picture={scene.picture} />
      {puzzle ? (
        <Puzzle
          puzzle={puzzle}
          onSolved={(): void => game.tell(chosen?.next, screen)}
          onLeave={(): void => setChosen(undefined)}
        />
      ) : (
        <section className="card">
          <h1>{scene.title}</h1>
          <Prose passage={scene.text} />
          {chosen?.refuse && (
            <p className="aside" role="alert">
              {emphasised(chosen.refuse)}
            </p>
          )}
          {scene.ending ? (
            <Ending game={game} screen={screen} />
          ) : (
            <div className="buttons">
              {options.map((option, index) => (
                <Button key={option.label} isPrimary={index === 0} onClick={(): void => choose(option)}>
                  {option.label}
                </Button>
              ))}
            </div>
          )}
        </section>
      )}
    </main>
  );
}
