import { Fragment, type ReactElement } from 'react';
import { isPadActive } from './keyboard.ts';

type Entry = [keys: string[], does: string];

const USUAL: Entry[] = [
  [['WASD', '←↑↓→'], 'Directions'],
  [['1–9', '0'], 'Other buttons'],
  [['/'], 'Commands'],
  [['Esc'], 'Back to the game'],
];
const ON_PAD: Entry[] = [
  [['WASD', '←↑↓→'], 'Walk, jump'],
  [['Shift'], 'Hold to run'],
  [['Q', 'E'], 'Jump high'],
  [['Z', 'C'], 'Leap far'],
  [['Space', 'J', 'L'], 'Shoot'],
  [['X', 'H'], 'Wait, hint'],
  [['Esc'], 'Pause'],
  [['/'], 'Commands'],
];

export function Legend(): ReactElement {
  return (
    <dl className="legend">
      {(isPadActive() ? ON_PAD : USUAL).map(([keys, does]) => (
        <Fragment key={does}>
          <dt>{keys.map((key) => [<kbd key={key}>{key}</kbd>, ' '])}</dt>
          <dd>{does}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
