import { type ReactElement, useState } from 'react';
import type { ArcadeSession } from '../session/arcade-session.ts';
import type { GameSession } from '../session/game-session.ts';
import type { Race, RaceLink } from '../session/race-link.ts';
import { Board } from './board.tsx';
import { Button } from './button.tsx';
import { useStore } from './use-store.ts';

export function RaceCard({ races, game }: { races: RaceLink; game: GameSession }): ReactElement {
  const others = useStore(races.others);
  const { id: gameId, levels } = game.content;
  const open = levels.filter((level, index) => index === 0 || game.isOpen(level));
  const [levelId, setLevelId] = useState(open[0]?.id ?? '');
  return (
    <section className="card">
      <h2>Race</h2>
      <p role="status">
        {others.length > 0
          ? `Also here: ${others.map(({ name }) => name).join(', ')}.`
          : 'When a friend joins this Activity, you can race through a level together.'}
      </p>
      <select
        className="field"
        aria-label="Course"
        value={levelId}
        onChange={({ target }): void => setLevelId(target.value)}
      >
        {open.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <Button
        disabled={others.length === 0}
        onClick={(): void => races.send({ type: 'start', gameId, levelId })}
      >
        Start a race
      </Button>
    </section>
  );
}

export function Invitation({ arcade }: { arcade: ArcadeSession }): ReactElement | undefined {
  const race = useStore(arcade.invitation);
  return (
    race && (
      <aside className="card invitation" role="alert">
        <p>{race.starter.name} has started a race.</p>
        <div className="buttons">
          <Button onClick={(): void => void arcade.join(race)}>Join the race</Button>
          <Button onClick={(): void => arcade.invitation.set(undefined)}>Not now</Button>
        </div>
      </aside>
    )
  );
}

/** `ownTicks` is missing for a player who did not finish. */
export function RaceBoard({ race, ownTicks }: { race: Race; ownTicks: number | undefined }): ReactElement {
  const others = useStore(race.finishes).map(({ player, ticks }) => ({ name: player.name, ticks }));
  const own = ownTicks === undefined ? [] : [{ name: 'You', ticks: ownTicks, isOwn: true }];
  const rows = [...others, ...own].sort((a, b) => a.ticks - b.ticks);
  return <Board caption="The race" rows={rows.map((row, index) => ({ ...row, rank: index + 1 }))} />;
}
