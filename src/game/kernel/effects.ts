import type { Effect } from '../campaign/schema/script.ts';
import { give } from './bag.ts';
import { holds } from './conditions.ts';
import { firstTime } from './flags.ts';
import { award, heal, wound } from './hero.ts';
import type { Turn } from './mode.ts';
import { narrate, say } from './prose.ts';
import { addTo } from './state.ts';

export function applyEffects(turn: Turn, effects: Effect[]): void {
  for (const effect of effects) {
    if (holds(turn.state, effect.when)) apply(turn, effect);
  }
}

function apply(turn: Turn, effect: Effect): void {
  const { state } = turn;
  if (effect.say) narrate(turn, effect.say);
  if (effect.give) give(turn, effect.give, effect.count);
  if (effect.remove) addTo(state.hero.items, effect.remove, -effect.count);
  if (effect.flag) firstTime(state, `flag:${effect.flag}`);
  if (effect.score) award(turn, effect.score);
  if (effect.heal) {
    const gained = heal(state, effect.heal);
    if (gained > 0) say(turn, { icon: '💚', text: `**${gained}** health comes back.` });
  }
  if (effect.hurt) {
    // Only a battle can defeat the hero.
    const lost = Math.min(effect.hurt, state.hero.health - 1);
    wound(state, lost);
    if (lost > 0) say(turn, { icon: '💔', text: `You lose **${lost}** health.` });
  }
}
