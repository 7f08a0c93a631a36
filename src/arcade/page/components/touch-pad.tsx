import { type PointerEvent, type ReactElement, useState } from 'react';
import { KEY, type Keys } from '../../../game/arcade/units.ts';
import type { HeldKeys } from '../input/held-keys.ts';
import { Icon, type IconName } from './icon.tsx';

type PadKey = keyof typeof KEY & IconName;

function keyUnder({ clientX, clientY }: PointerEvent): Keys {
  const name = document.elementFromPoint(clientX, clientY)?.closest('[data-key]')?.getAttribute('data-key');
  return name ? KEY[name as PadKey] : 0;
}

/** A thumb may slide from one key to the next without lifting, which buttons would not allow. */
export function TouchPad({ keys }: { keys: HeldKeys }): ReactElement {
  const [lit, setLit] = useState<Keys>(0);
  const hold = (event: PointerEvent): void => {
    // A thumb that drifts off the pad keeps its key.
    const key = event.buttons && keyUnder(event);
    if (key) keys.hold(event.pointerId, key);
    setLit(keys.held);
  };
  const release = ({ pointerId }: PointerEvent): void => {
    keys.release(pointerId);
    setLit(keys.held);
  };
  const cluster = (side: string, names: PadKey[]): ReactElement => (
    <div
      className={`thumb ${side}`}
      onPointerDown={hold}
      onPointerMove={hold}
      onPointerUp={release}
      onPointerCancel={release}
    >
      {names.map((name) => (
        <span key={name} data-key={name} className={lit & KEY[name] ? 'held' : undefined}>
          <Icon name={name} />
        </span>
      ))}
    </div>
  );
  return (
    <div className="touch-pad" aria-hidden="true">
      {cluster('moving', ['left', 'right', 'down'])}
      {cluster('acting', ['shoot', 'up'])}
    </div>
  );
}
