import { entry } from '../../kernel/campaign.ts';
import type { Choice } from '../../kernel/choice.ts';
import type { Game } from '../../kernel/state.ts';
import { firstPosition, GONE } from './actors.ts';
import type { LevelFrame } from './frame.ts';
import { layoutOf, type Position } from './layout.ts';
import { settingsOf } from './looks.ts';
import { hasWonLevel, pickableLevels, recordOf } from './records.ts';

const MENU = { group: 'menu', isFree: true };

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

function pauseChoices(game: Game, id: string): Choice[] {
  return [
    { ...MENU, id: 'resume', label: 'Resume', icon: '▶️', emphasis: 'main' },
    { ...MENU, id: 'restart', label: 'Restart level', words: ['restart'] },
    // Without it, a replay would have to be won before the story could go on.
    ...(hasWonLevel(game.state, id) ? [{ ...MENU, id: 'end-replay', label: 'End replay' }] : []),
    ...levelChoices(game),
  ];
}

/** Whether leaving or restarting the level would undo anything. The beats that have passed are no loss. */
export function hasProgress({ campaign }: Game, { id, phase, position }: LevelFrame): boolean {
  const gains = ({ at, checkpoint, taken, hits, monsters }: Position): string =>
    [at, checkpoint, taken, hits, monsters.map((monster) => monster === GONE)].join();
  return phase !== 'won' && gains(position) !== gains(firstPosition(layoutOf(entry(campaign, 'levels', id))));
}

/** The choice that waits for a yes, unless an edit has taken it off the menu. */
export function choiceToConfirm(game: Game, { id, confirming }: LevelFrame): Choice | undefined {
  return confirming ? pauseChoices(game, id).find((choice) => choice.id === confirming) : undefined;
}

export function isRestart(frame: LevelFrame, choiceId: string): boolean {
  return choiceId === 'restart' || choiceId === `level:${frame.id}`;
}

export function menuChoices(game: Game, frame: LevelFrame): Choice[] {
  if (frame.phase === 'won') {
    return [
      { ...MENU, id: 'continue', label: 'Continue', words: ['next'], emphasis: 'main' },
      { ...MENU, id: 'restart', label: 'Replay', words: ['restart'] },
      ...levelChoices(game),
    ];
  }
  const asked = choiceToConfirm(game, frame);
  if (!asked) return pauseChoices(game, frame.id);
  const label = isRestart(frame, asked.id) ? 'Yes, restart' : 'Yes, leave';
  return [
    { ...MENU, id: 'confirm', label, words: ['yes', 'y'], emphasis: 'danger' },
    { ...MENU, id: 'resume', label: 'No, keep playing', words: ['no', 'n', 'cancel', 'resume'] },
  ];
}

/** A game that was lost ends in the middle of a level, and stays lost. */
export function choicesAfterEnding({ campaign }: Game, { phase }: LevelFrame): Choice[] {
  if (phase !== 'won' || !settingsOf(campaign).picker) return [];
  return [{ ...MENU, id: 'levels', label: 'Back to the levels', words: ['levels', 'back'] }];
}
