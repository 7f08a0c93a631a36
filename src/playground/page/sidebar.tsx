import type { ReactElement } from 'react';
import type { Welcome } from '../server/protocol.ts';
import { client } from './client.ts';
import { Legend } from './legend.tsx';

/** Steps round the colour wheel by the golden angle, so that neighbours differ. */
function colourOf(index: number): string {
  return `hsl(${(140 + index * 137.5) % 360} 55% 72%)`;
}

export function Sidebar({ welcome: { places, players } }: { welcome: Welcome }): ReactElement {
  const { playerId, placeId } = client.state;
  return (
    <nav className="sidebar" aria-label="Channels and players">
      <p className="brand">
        <img src="/gate.svg" alt="" />
        <span>
          <b>Gatebound</b>
          <small>Playground</small>
        </span>
      </p>
      {places.map((place) => (
        <div key={place.id}>
          <p className="caption">{place.heading}</p>
          <button
            type="button"
            aria-current={place.id === placeId}
            onClick={(): void => client.switchTo(playerId, place.id)}
          >
            <span className="prefix" aria-hidden="true">
              {place.prefix}
            </span>
            {place.channel}
          </button>
        </div>
      ))}
      <p className="caption">Play as</p>
      <div className="players">
        {players.map(({ id, name }, index) => (
          <button
            type="button"
            key={id}
            aria-current={id === playerId}
            onClick={(): void => client.switchTo(id, placeId)}
          >
            <span className="face" aria-hidden="true" style={{ background: colourOf(index) }}>
              {name[0]}
            </span>
            {name}
          </button>
        ))}
      </div>
      <Legend />
    </nav>
  );
}

/** The sidebar's two choices, for a screen too narrow to hold it. */
export function Switches({ welcome: { places, players } }: { welcome: Welcome }): ReactElement {
  const { playerId, placeId } = client.state;
  return (
    <div className="switches">
      <select
        aria-label="Channel"
        value={placeId}
        onChange={(to): void => client.switchTo(playerId, to.currentTarget.value)}
      >
        {places.map((place) => (
          <option key={place.id} value={place.id}>
            {place.heading}
          </option>
        ))}
      </select>
      <select
        aria-label="Play as"
        value={playerId}
        onChange={(to): void => client.switchTo(to.currentTarget.value, placeId)}
      >
        {players.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
