import type { Choice } from '../../kernel/choice.ts';
import type { StageFrame } from './frame.ts';
import type { Board } from './layout.ts';
import { attempt, lastOf, type Move } from './movement.ts';

/** Three rows of five. */
const PAD: [id: Move | 'hint' | 'pause', label: string, icon: string, ...words: string[]][] = [
  ['leap-left', 'Leap left', '↩️', 'll'],
  ['jump-left', 'Jump left', '↖️', 'jl'],
  ['up', 'Up', '⬆️', 'u', 'jump', 'jump up', 'climb', 'climb up', 'swim up'],
  ['jump-right', 'Jump right', '↗️', 'jr'],
  ['leap-right', 'Leap right', '↪️', 'lr'],
  ['run-left', 'Run left', '⏪', 'rl'],
  ['left', 'Left', '⬅️', 'l'],
  ['wait', 'Wait', '⏳', 'z'],
  ['right', 'Right', '➡️', 'r'],
  ['run-right', 'Run right', '⏩', 'rr'],
  ['shoot-left', 'Shoot left', '👈', 'sl'],
  ['hint', 'Hint', '💡'],
  ['down', 'Down', '⬇️', 'd', 'dive', 'drop', 'climb down'],
  ['pause', 'Pause', '⏸️', 'p', 'menu'],
  ['shoot-right', 'Shoot right', '👉', 'sr'],
];

export const LEGEND = '➡️ step · ⏩ run · ↗️ jump high · ↪️ leap far · 👉 shoot · ⏳ wait · 💡 hint · ⏸️ pause';

export function padChoices(board: Board, { position, isHinted }: StageFrame): Choice[] {
  return PAD.map(([id, label, icon, ...words]): Choice => {
    const choice: Choice = { id, label, icon, words, group: 'pad', isIconOnly: true };
    if (id === 'pause') return { isFree: true, ...choice };
    if (id === 'hint') return { barred: isHinted ? 'The red buttons would hurt.' : undefined, ...choice };
    const result = attempt(board, position, id);
    if (typeof result === 'string') return { barred: result, ...choice };
    return isHinted && lastOf(result).harm ? { ...choice, emphasis: 'danger' } : choice;
  });
}
