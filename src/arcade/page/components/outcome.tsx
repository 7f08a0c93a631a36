import { type ReactElement, useEffect, useState } from 'react';
import { scoreOf } from '../../../game/arcade/score.ts';
import type { GameSession, LevelScreen } from '../session/game-session.ts';
import type { LevelSession } from '../session/level-session.ts';
import type { Delivery } from '../session/outbox.ts';
import type { RaceLink } from '../session/race-link.ts';
import type { Store } from '../session/store.ts';
import { Board, type BoardRow } from './board.tsx';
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

function LevelBoard({ session, rank }: { session: LevelSession; rank: number }): ReactElement | false {
  const [rows, setRows] = useState<BoardRow[]>([]);
  useEffect(() => {
    void session.timesToBeat().then((times) => {
      const named = times.map(({ kind, name, ticks }) =>
        kind === 'own' ? { rank, name: 'You', ticks, isOwn: true } : { name, ticks },
      );
      setRows(named.sort((a, b) => a.ticks - b.ticks));
    });
  }, [session, rank]);
  return (
    rows.length > 0 && (
      <Board caption={rows.length > 1 ? 'Next to beat on the board' : 'On the board'} rows={rows} />
    )
  );
}

function Ranking({ session, store }: { session: LevelSession; store: Store<Delivery> }): ReactElement {
  const delivery = useStore(store);
  const ranking = delivery.status === 'arrived' && !session.plan.race && delivery.result.ranking;
  return (
    <>
      <p role="status">{newsOf(delivery)}</p>
      {ranking && <LevelBoard session={session} rank={ranking.timeRank} />}
    </>
  );
}

function Win({ session }: { session: LevelSession }): ReactElement {
  const { attempt, delivery } = session;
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
      {delivery ? (
        <Ranking session={session} store={delivery} />
      ) : (
        <p role="status">Saved in this browser.</p>
      )}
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
    <Menu title={isWon ? 'Finished!' : loss}>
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
