export const DIRECTIONS = ['forward', 'left', 'right', 'back'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Forward is up the map. */
export const STEP: Record<Direction, readonly [number, number]> = {
  forward: [0, 1],
  left: [-1, 0],
  right: [1, 0],
  back: [0, -1],
};

export const ARROWS: Record<Direction, { label: string; icon: string; words: string[] }> = {
  left: { label: 'Left', icon: '⬅️', words: ['l', 'w', 'west', 'turn left'] },
  forward: { label: 'Forward', icon: '⬆️', words: ['f', 'n', 'north', 'forwards', 'ahead', 'straight', 'up'] },
  back: { label: 'Back', icon: '⬇️', words: ['b', 's', 'south', 'backward', 'backwards', 'down'] },
  right: { label: 'Right', icon: '➡️', words: ['r', 'e', 'east', 'turn right'] },
};

export interface Doorway {
  direction: Direction;
  isShut: boolean;
}
