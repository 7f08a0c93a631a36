import { KEY, type Keys } from '../../../game/arcade/units.ts';
import type { HeldKeys } from './held-keys.ts';

/** By position, so that WASD lies under the same fingers on every layout. */
const KEY_OF_CODE: Record<string, Keys> = {
  ArrowLeft: KEY.left,
  KeyA: KEY.left,
  ArrowRight: KEY.right,
  KeyD: KEY.right,
  ArrowUp: KEY.up,
  KeyW: KEY.up,
  ArrowDown: KEY.down,
  KeyS: KEY.down,
  Space: KEY.shoot,
};

export interface InputTarget {
  /** False while a menu has the keys. */
  isSteering(): boolean;
  togglePause(): void;
}

export function listenToKeyboard(keys: HeldKeys, target: InputTarget): void {
  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === 'Escape' && !event.repeat) target.togglePause();
    const key = KEY_OF_CODE[event.code];
    if (!key) return;
    if (target.isSteering()) {
      event.preventDefault();
      keys.hold(event.code, key);
    } else if (event.repeat && event.target instanceof HTMLButtonElement) {
      // A space that is still held for shooting must not press the button of a menu that has just opened.
      event.preventDefault();
    }
  });
  addEventListener('keyup', (event) => keys.release(event.code));
}
