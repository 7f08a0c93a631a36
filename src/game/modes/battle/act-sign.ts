import type { MonsterAct, Stance } from '../../combat/schema.ts';
import type { Game } from '../../kernel/state.ts';
import type { BattleFrame } from './frame.ts';
import { foeDamage, intentOf } from './frame.ts';

/** The act that is coming, as the picture and the first word of its line put it. */
export interface ActSign {
  stance: Stance;
  label: string;
}

export const STANCES: Record<Stance, { word: string; icon: string }> = {
  strike: { word: 'Strike', icon: '🗡️' },
  cover: { word: 'Cover', icon: '🧱' },
  'wind-up': { word: 'Wind-up', icon: '🌀' },
  smash: { word: 'Smash', icon: '❗' },
  fuse: { word: 'Fuse', icon: '🧨' },
  foul: { word: 'Foul', icon: '🚫' },
  curse: { word: 'Curse', icon: '🌑' },
  thorns: { word: 'Thorns', icon: '🌵' },
  rage: { word: 'Rage', icon: '💢' },
  shield: { word: 'Shield', icon: '🛡️' },
  mend: { word: 'Mend', icon: '🩹' },
  steal: { word: 'Steal', icon: '🧤' },
  open: { word: 'Opening', icon: '🎯' },
};

function stanceOf(act: MonsterAct): Stance {
  const signs: [Stance, unknown][] = [
    ['smash', act.heavy],
    ['wind-up', act.windsUp],
    ['steal', act.steals],
    ['foul', act.fouls],
    ['curse', act.curses ?? act.poisons],
    ['thorns', act.thorns],
    ['rage', act.rages],
    ['shield', act.shields],
    ['mend', act.heals],
    ['cover', act.stops ?? act.guard],
    ['strike', act.power],
  ];
  return act.stance ?? signs.find(([, isSo]) => isSo)?.[0] ?? 'open';
}

export function signOf(game: Game, frame: BattleFrame): ActSign {
  if (frame.tactics?.isCancelled) return { stance: 'open', label: 'Dazed' };
  const stance = stanceOf(intentOf(game, frame));
  const [{ word }, damage] = [STANCES[stance], foeDamage(game, frame)];
  // "Mend 22" would read as the health mended.
  const blow = stance === 'strike' || stance === 'smash' ? ` ${damage}` : `, hit ${damage}`;
  return { stance, label: damage > 0 ? word + blow : word };
}
