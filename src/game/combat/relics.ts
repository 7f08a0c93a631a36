import { magazineOf } from '../inventory/items.ts';
import { heal } from '../kernel/hero.ts';
import type { Turn } from '../kernel/mode.ts';
import { say } from '../kernel/prose.ts';
import { type BattleFrame, rollFor, type Tactics, woundFoe, woundHero } from './fight.ts';
import { isSo, relicsOf } from './passives.ts';
import { type Moment, RELIC_EFFECTS, type RelicEffect, type Trigger } from './relic-schema.ts';

/** It makes a change and returns the words for it, or nothing if nothing changed. */
type Effect = (turn: Turn, size: number, frame?: BattleFrame) => string | false;

function inFight(
  effect: (tactics: Tactics, size: number, turn: Turn, frame: BattleFrame) => string | false,
): Effect {
  return (turn, size, frame) => frame?.tactics !== undefined && effect(frame.tactics, size, turn, frame);
}

function raise(
  key: 'burn' | 'shield' | 'primed' | 'bonus' | 'might',
  words: (size: number) => string,
): Effect {
  return inFight((tactics, size) => {
    tactics[key] += size;
    return words(size);
  });
}

const EFFECTS: Record<RelicEffect, Effect> = {
  heal(turn, size): string | false {
    const gained = heal(turn.state, size);
    return gained > 0 && `+${gained} health`;
  },
  hurt(turn, size, frame): string | false {
    const lost = Math.min(size, turn.state.hero.health - 1);
    if (lost <= 0) return false;
    if (frame) woundHero(turn, frame, lost);
    else turn.state.hero.health -= lost;
    return `you lose ${lost}`;
  },
  maxHealth({ state: { hero } }, size): string | false {
    hero.maxHealth += size;
    hero.health += size;
    return `+${size} full health`;
  },
  gold({ state: { hero } }, size): string | false {
    hero.gold += size;
    return `+${size} gold`;
  },
  load(turn, size): string | false {
    let rounds = 0;
    for (const id in turn.state.hero.items) {
      const magazine = magazineOf(turn, id);
      if (!magazine) continue;
      const added = Math.min(size, magazine.size - magazine.loaded);
      turn.state.hero.loaded[id] = magazine.loaded + added;
      rounds += added;
    }
    return rounds > 0 && `${rounds} loaded`;
  },
  damage: inFight((_tactics, size, turn, frame) => {
    woundFoe(turn, frame, size);
    return `${size} damage`;
  }),
  burn: raise('burn', (size) => `+${size} burning`),
  shield: raise('shield', (size) => `+${size} shield`),
  prime: raise('primed', (size) =>
    size > 1 ? `your next ${size} hits are critical` : 'your next hit is critical',
  ),
  bonus: raise('bonus', (size) => `+${size} on your next hit`),
  might: raise('might', (size) => `+${size} on every hit`),
  weaken: inFight((tactics, size) => {
    tactics.rage -= size;
    return `its damage falls by ${size}`;
  }),
  cool: inFight((tactics) => {
    const wasWaiting = Object.keys({ ...tactics.cooling, ...tactics.fouled }).length > 0;
    [tactics.cooling, tactics.fouled] = [{}, {}];
    return wasWaiting && 'every move is ready';
  }),
  cleanse: inFight((tactics) => {
    const wasAfflicted = tactics.cursed + tactics.poison > 0;
    [tactics.cursed, tactics.poison] = [0, 0];
    return wasAfflicted && 'curse and poison end';
  }),
  daze: inFight((tactics) => {
    tactics.isCancelled = true;
    return 'its next act is cancelled';
  }),
};

export interface Occasion {
  frame?: BattleFrame;
  /** What an effect's share is a share of. */
  amount?: number;
  moveId?: string;
}

function isDue(turn: Turn, trigger: Trigger, key: string, { frame, moveId }: Occasion): boolean {
  if (!isSo(turn, frame, trigger.if, moveId, 1)) return false;
  if (trigger.chance && rollFor(turn, 'relic', 100) >= trigger.chance) return false;
  const { once, every = 1 } = trigger;
  if (!frame?.tactics || !(once || trigger.every)) return true;
  const times = (frame.tactics.fired[key] ?? 0) + 1;
  frame.tactics.fired[key] = times;
  return once ? times === every : times % every === 0;
}

/** An effect never sets off another trigger, so no set of relics can loop. */
export function fireRelics(turn: Turn, moment: Moment, occasion: Occasion = {}): void {
  for (const { id, item } of relicsOf(turn)) {
    if (item.kind !== 'relic') continue;
    for (const trigger of item.triggers) {
      if (trigger.on !== moment || !isDue(turn, trigger, `${id}/${item.triggers.indexOf(trigger)}`, occasion))
        continue;
      const { frame, amount = turn.state.hero.maxHealth } = occasion;
      const told: string[] = [];
      for (const effect of RELIC_EFFECTS) {
        const given = trigger[effect];
        const size =
          typeof given === 'string' ? Math.ceil((amount * Number.parseInt(given, 10)) / 100) : given;
        const words = size && EFFECTS[effect](turn, size, frame);
        if (words) told.push(words);
      }
      if (told.length === 0 || turn.trial) continue;
      const says = trigger.says ? ` ${trigger.says}` : '';
      say(turn, { icon: '🔮', text: `${item.name}: **${told.join(', ')}.**${says}` });
    }
  }
}
