import type { ReactElement } from 'react';
import { scoreOf } from '../../../game/arcade/score.ts';
import type { GameSession, LevelScreen } from '../session/game-session.ts';
import type { LevelSession } from '../session/level-session.ts';
import type { Delivery } from '../session/outbox.ts';
import type { RaceLink } from '../session/race-link.ts';
import type { Store } from '../session/store.ts';
import { Button } from './button.tsx';
import { Menu } from './menu.tsx';
import { Options } from './options.tsx';
import { RaceBoard } from './race.tsx';
import { exactTime } from './time.ts';
import { useStore } from './use-store.ts';

function newsOf(delivery: Delivery): string {
  if (delivery.status === 'refused') return delivery.message;
  if (delivery.status !== 'arrived')
    return delivery.status === 'kept'
      ? 'No connection. Your result is kept, and will be sent again.'
      : 'Saving…';
  const { ranking } = delivery.result;
  if (!ranking) return `Saved, but not ranked. ${delivery.whyUnranked ?? ''}`;
  const { isBestTime, timeRank, scoreRank } = ranking;
  return `${isBestTime ? 'Your best time yet!' : 'Saved.'} You are number ${timeRank} here by time, and ${scoreRank} by score.`;
}

function Ranking({ store }: { store: Store<Delivery> }): ReactElement {
  const delivery = useStore(store);
  return <p role="status">{newsOf(delivery)}</p>;
}

function Win({ session: { attempt, delivery } }: { session: LevelSession }): ReactElement {
  const { level, state } = attempt;
  const hidesSecret = level.pickups.some(({ kind }) => kind === 'secret');
  const figures = {
    Time: exactTime(state.tick),
    Par: exactTime(level.par),
    Score: state.isAssisted ? 'Assisted' : scoreOf(level, state),
    ...(hidesSecret && { Secret: state.hasSecret ? 'Found' : 'Missed' }),
  };
  return (
    <>
      <dl className="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {delivery ? <Ranking store={delivery} /> : <p role="status">Saved in this browser.</p>}
    </>
  );
}

export function Outcome({
  races,
  game,
  screen,
}: {
  races: RaceLink;
  game: GameSession;
  screen: LevelScreen;
}): ReactElement {
  const { session, onward, retry } = screen;
  const { level, state } = session.attempt;
  const { gameId, race } = session.plan;
  const isWon = state.outcome === 'won';
  const loss = state.lives > 0 ? `${level.rival?.name} got there first` : 'Out of lives';
  const goesOn = isWon && onward;
  return (
    <Menu title={isWon ? `${level.name}: finished!` : loss}>
      {isWon && <Win session={session} />}
      {race && <RaceBoard race={race} ownTicks={isWon ? state.tick : undefined} />}
      <div className="buttons">
        {goesOn && (
          <Button isPrimary onClick={onward}>
            Continue
          </Button>
        )}
        {race && (
          <Button onClick={(): void => races.send({ type: 'start', gameId, levelId: level.id })}>
            Race again
          </Button>
        )}
        {!goesOn && (
          <Button isPrimary onClick={retry}>
            {isWon ? 'Play again' : 'Try again'}
          </Button>
        )}
        <Button onClick={(): void => game.goHome()}>Quit</Button>
      </div>
      {!isWon && !race && <Options />}
    </Menu>
  );
}
