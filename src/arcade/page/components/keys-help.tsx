import { Fragment, type ReactElement } from 'react';

const KEYS = {
  Run: ['Left', 'Right', 'A', 'D'],
  'Jump, climb': ['Up', 'W'],
  'Drop, dive': ['Down', 'S'],
  Shoot: ['Space'],
  Pause: ['Esc'],
};

export function KeysHelp(): ReactElement {
  return (
    <section className="card">
      <h2>Controls</h2>
      <dl className="keys">
        {Object.entries(KEYS).map(([action, keys]) => (
          <Fragment key={action}>
            <dt>{action}</dt>
            <dd>{keys.flatMap((key) => [<kbd key={key}>{key}</kbd>, ' '])}</dd>
          </Fragment>
        ))}
      </dl>
      <p className="muted">A touch screen gets a pad for two thumbs. On a gamepad, A jumps and X shoots.</p>
    </section>
  );
}
