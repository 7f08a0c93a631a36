import { KEY } from '../../../game/arcade/units.ts';
import { CONFIRM, readGamepads, START } from './gamepad.ts';
import type { InputTarget } from './keyboard.ts';

const STEP_OF_CODE: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

function moveFocus(step: number): void {
  const scope = document.querySelector('[role=dialog]') ?? document;
  const controls = [...scope.querySelectorAll<HTMLElement>('a, button:enabled, input')];
  const index = controls.indexOf(document.activeElement as HTMLElement);
  controls.at((index + step) % controls.length)?.focus();
}

/** Lets a gamepad work every menu, and the arrow keys those over a level. */
export function listenToMenus(target: InputTarget): void {
  addEventListener('keydown', ({ code, repeat }) => {
    const step = STEP_OF_CODE[code];
    if (step && !repeat && document.querySelector('[role=dialog]')) moveFocus(step);
  });

  let before = 0;
  const poll = (): void => {
    const held = readGamepads();
    const pressed = held & ~before;
    before = held;
    if (pressed & START) target.togglePause();
    else if (pressed && !target.isSteering()) {
      if (pressed & CONFIRM) (document.activeElement as HTMLElement | null)?.click();
      else if (pressed & (KEY.up | KEY.left)) moveFocus(-1);
      else if (pressed & (KEY.down | KEY.right)) moveFocus(1);
    }
    requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', poll, { once: true });
}
