import type { Direction } from '../content/schema/rooms.ts';

export const PAD: Record<Direction, { label: string; icon: string; words: string[] }> = {
  left: { label: 'Left', icon: '⬅️', words: ['l', 'w', 'west', 'turn left'] },
  forward: { label: 'Forward', icon: '⬆️', words: ['f', 'n', 'north', 'forwards', 'ahead', 'straight', 'up'] },
  back: { label: 'Back', icon: '⬇️', words: ['b', 's', 'south', 'backward', 'backwards', 'down'] },
  right: { label: 'Right', icon: '➡️', words: ['r', 'e', 'east', 'turn right'] },
};
