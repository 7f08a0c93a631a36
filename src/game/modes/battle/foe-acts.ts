import type { Tactics } from '../../combat/fight.ts';
import { rollFor, woundFoe, woundHero } from '../../combat/fight.ts';
import { harms, resultOf } from '../../combat/odds.ts';
import { fireRelics } from '../../combat/relics.ts';
import type { MonsterAct, Move } from '../../combat/schema.ts';
import { heldItems, knows, magazineOf } from '../../inventory/items.ts';
import { gainMagic } from '../../kernel/hero.ts';
import type { Turn } from '../../kernel/mode.ts';
import { say, turnsOf } from '../../kernel/prose.ts';
import { addTo } from '../../kernel/state.ts';
import type { BattleFrame } from './frame.ts';
import { foeDamage, foeOddsNow, intentOf, monsterOf } from './frame.ts';
import { damageOf, logLine, report } from './log.ts';

function foul(
  turn: Turn,
  frame: BattleFrame,
  tactics: Tactics,
  { move: wanted, turns }: NonNullable<MonsterAct['fouls']>,
): void {
  const attacks = Object.entries(turn.campaign.moves).filter(
    ([id, move]) => move.damage > 0 && knows(turn, move) && !tactics.fouled[id],
  );
  const best = attacks.toSorted(([, a], [, b]) => b.damage - a.damage)[0]?.[0];
  const chosen = wanted === 'last' ? tactics.lastMove : wanted === 'best' ? best : wanted;
  const [id, move] = attacks.find(([id]) => id === chosen) ?? [];
  const isDependable = ([other, { weapon, cools, cost }]: [string, Move]): boolean =>
    other !== id && !cools && cost === 0 && !magazineOf(turn, weapon) && harms(other, monsterOf(turn, frame));
  if (!id || !move || !attacks.some(isDependable)) return;
  tactics.fouled[id] = turns + 1;
  say(turn, { icon: '🚫', text: `**${move.name} is out of action for ${turnsOf(turns)}.**` });
}

/** Returns the words for what was taken. */
function steal(turn: Turn, tactics: Tactics, what: NonNullable<MonsterAct['steals']>): string | undefined {
  const { hero } = turn.state;
  if (what === 'gold') {
    const gold = Math.ceil(hero.gold / 2);
    hero.gold -= gold;
    tactics.stolenGold += gold;
    return gold > 0 ? `${gold} gold` : undefined;
  }
  const held = heldItems(turn).find(({ id, item }) =>
    what === 'potion' ? item.kind === 'potion' : hero.loaded[id],
  );
  if (!held) return undefined;
  if (what === 'potion') {
    addTo(hero.items, held.id, -1);
    addTo(tactics.stolen, held.id, 1);
    return `your ${held.item.name}`;
  }
  addTo(tactics.stolenRounds, held.id, hero.loaded[held.id] ?? 0);
  delete hero.loaded[held.id];
  return `every round in your ${held.item.name}`;
}

function playTrick(turn: Turn, frame: BattleFrame, tactics: Tactics): void {
  const { name } = monsterOf(turn, frame);
  const { fouls, curses, poisons, rages, shields, steals } = intentOf(turn, frame);
  if (fouls) foul(turn, frame, tactics, fouls);
  if (curses) {
    tactics.cursed = Math.max(tactics.cursed, curses + 1);
    say(turn, { icon: '🌑', text: `**Cursed: your damage is halved for ${turnsOf(curses)}.**` });
  }
  tactics.poison += poisons ?? 0;
  tactics.rage += rages ?? 0;
  if (rages) say(turn, { icon: '💢', text: `The ${name}'s damage grows by **${rages}**.` });
  if (shields && shields > tactics.foeShield) {
    tactics.foeShield = shields;
    say(turn, { icon: '🛡️', text: `The ${name} has a shield of **${shields}**.` });
  }
  const stolen = steals && steal(turn, tactics, steals);
  if (stolen) say(turn, { icon: '🧤', text: `The ${name} steals **${stolen}**. Win to get it back.` });
}

export function mendFoe(turn: Turn, frame: BattleFrame, amount: number): void {
  const mended = Math.min(amount, frame.wounds);
  frame.wounds -= mended;
  if (mended > 0)
    say(turn, { icon: '🩹', text: `The ${monsterOf(turn, frame).name} regains **${mended}** health.` });
}

export function foeActs(turn: Turn, frame: BattleFrame, heroMove?: Move): void {
  const monster = monsterOf(turn, frame);
  const act = intentOf(turn, frame);
  const { tactics } = frame;
  const usual = foeDamage(turn, frame, heroMove);
  const result = act.power > 0 ? resultOf(rollFor(turn, 'foe', 100), foeOddsNow(turn, frame)) : 'idle';
  const blow = damageOf(turn, result, usual);
  const absorbed = tactics && !act.pierces ? Math.min(tactics.shield, blow) : 0;
  const damage = blow - absorbed;
  if (tactics) tactics.shield -= absorbed;
  woundHero(turn, frame, damage);
  turn.events.push({ type: 'blow', by: 'foe', result, damage });
  const isAsTold = blow > 0 || act.power === 0;
  report(turn, 'foe', result, damage, (isAsTold && act.does) || logLine(turn, frame, monster.log, result));
  if (absorbed > 0) say(turn, { icon: '🛡️', text: `Your shield takes **${absorbed}**.` });

  if (isAsTold) {
    mendFoe(turn, frame, act.heals);
    const drained = act.drains > 0 ? -gainMagic(turn, -act.drains) : 0;
    if (drained > 0) say(turn, { icon: '🌑', text: `You lose **${drained}** magic.` });
    if (tactics) playTrick(turn, frame, tactics);
    if (act.recoil)
      say(turn, {
        icon: '💥',
        text: `It costs the ${monster.name} **${woundFoe(turn, frame, act.recoil, true)}** health.`,
      });
  }
  if (!tactics || turn.state.hero.health === 0) return;
  fireRelics(turn, 'foeAct', { frame, amount: usual });
  if (act.power > 0) fireRelics(turn, blow > 0 ? 'hurt' : 'dodge', { frame, amount: blow || usual });
}
