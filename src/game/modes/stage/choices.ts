import { entry } from '../../campaign/schema/campaign.ts';
import type { Choice } from '../../kernel/choice.ts';
import type { Game } from '../../kernel/state.ts';
import { type Board, boardOf } from './board.ts';
import type { StageFrame } from './frame.ts';
import { attempt, lastOf, type Move } from './movement.ts';
import { pickableLevels } from './progress.ts';
import { recordOf } from './records.ts';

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

export const LEGEND =
  '⬅️➡️ step · ⏪⏩ run · ↖️↗️ jump high · ↩️↪️ leap far · ⬆️⬇️ up, down · 👈👉 shoot · ⏳ wait · 💡 hint · ⏸️ pause';

function padChoices(board: Board, { position, isHinted }: StageFrame): Choice[] {
  return PAD.map(([id, label, icon, ...words]): Choice => {
    const choice: Choice = { id, label, icon, words, group: 'pad', isIconOnly: true };
    if (id === 'pause') return { isFree: true, ...choice };
    if (id === 'hint') return { barred: isHinted ? 'The red buttons would hurt.' : undefined, ...choice };
    const result = attempt(board, position, id);
    if (typeof result === 'string') return { barred: result, ...choice };
    return isHinted && lastOf(result).harm ? { ...choice, emphasis: 'danger' } : choice;
  });
}

function levelChoices(game: Game): Choice[] {
  return pickableLevels(game).map((id): Choice => {
    const { name, par, secret, bonus } = entry(game.campaign, 'levels', id);
    const { fewest, hasSecret } = recordOf(game.state, id);
    const facts = [
      bonus && 'Bonus level',
      fewest ? `Best ${fewest}, par ${par}` : `Not won yet, par ${par}`,
      secret && (hasSecret ? 'secret found' : 'secret not found'),
    ];
    const detail = facts.filter(Boolean).join(' · ');
    return { id: `level:${id}`, label: name, words: [`play ${name}`], group: 'list', detail, isFree: true };
  });
}

export function stageChoices(game: Game, frame: StageFrame): Choice[] {
  if (frame.phase === 'playing') return padChoices(boardOf(entry(game.campaign, 'levels', frame.id)), frame);
  const menu = { group: 'menu', isFree: true };
  const isPaused = frame.phase === 'paused';
  return [
    isPaused
      ? { ...menu, id: 'resume', label: 'Resume', icon: '▶️', emphasis: 'main' }
      : { ...menu, id: 'continue', label: 'Continue', words: ['next'], emphasis: 'main' },
    { ...menu, id: 'restart', label: isPaused ? 'Restart level' : 'Replay', words: ['restart'] },
    ...levelChoices(game),
  ];
}
