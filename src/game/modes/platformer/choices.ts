import type { Choice } from '../../kernel/choice.ts';
import type { LevelFrame } from './frame.ts';
import type { Layout } from './layout.ts';
import { lastOf, type PadMove, tryMove } from './movement.ts';

/** Three rows of five. */
const BUTTONS: [id: PadMove | 'hint' | 'pause', label: string, icon: string, ...words: string[]][] = [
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

export function padChoices(layout: Layout, { position, isHinted }: LevelFrame): Choice[] {
  return BUTTONS.map(([id, label, icon, ...words]): Choice => {
    const choice: Choice = { id, label, icon, words, group: 'pad', isIconOnly: true };
    if (id === 'pause') return { isFree: true, ...choice };
    if (id === 'hint') return { barred: isHinted ? 'The red buttons would hurt.' : undefined, ...choice };
    const result = tryMove(layout, position, id);
    if (typeof result === 'string') return { barred: result, ...choice };
    return isHinted && lastOf(result).harm ? { ...choice, emphasis: 'danger' } : choice;
  });
}
