import { KEY, type Keys } from '../../../game/arcade/units.ts';

/** Buttons beyond the rules' keys. */
export const START = 256;
export const CONFIRM = 512;

const DEAD_ZONE = 0.4;
/** A thumb that runs also drifts, and up would jump. */
const VERTICAL_DEAD_ZONE = 0.7;

/** By index in the standard mapping: A jumps, and B, X and the right trigger shoot. */
const BUTTONS: [index: number, keys: Keys][] = [
  [0, KEY.up | CONFIRM],
  [1, KEY.shoot],
  [2, KEY.shoot],
  [7, KEY.shoot],
  [9, START],
  [12, KEY.up],
  [13, KEY.down],
  [14, KEY.left],
  [15, KEY.right],
];

function connectedGamepads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // A frame that was not granted gamepads throws.
    return [];
  }
}

export function readGamepads(): Keys {
  let keys = 0;
  for (const gamepad of connectedGamepads()) {
    if (gamepad?.mapping !== 'standard') continue;
    const [across = 0, down = 0] = gamepad.axes;
    if (Math.abs(across) > DEAD_ZONE) keys |= across < 0 ? KEY.left : KEY.right;
    if (Math.abs(down) > VERTICAL_DEAD_ZONE) keys |= down < 0 ? KEY.up : KEY.down;
    for (const [index, key] of BUTTONS) if (gamepad.buttons[index]?.pressed) keys |= key;
  }
  return keys;
}
