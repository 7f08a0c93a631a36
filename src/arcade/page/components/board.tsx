import type { ReactElement } from 'react';
import { exactTime } from './time.ts';

export interface BoardRow {
  rank?: number;
  name: string;
  ticks: number;
  isOwn?: boolean;
}

export function Board({ caption, rows }: { caption: string; rows: BoardRow[] }): ReactElement {
  return (
    <table className="board">
      <caption>{caption}</caption>
      <tbody>
        {rows.map(({ rank, name, ticks, isOwn }) => (
          <tr key={`${rank} ${name}`} className={isOwn ? 'own' : undefined}>
            <td>{rank}</td>
            <td className="name">{name}</td>
            <td>{exactTime(ticks)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
