import { type Held, magazineOf } from '../inventory/items.ts';
import { entry } from '../kernel/campaign.ts';
import type { Game } from '../kernel/state.ts';
import { type BattleFrame, foeHealth, intentOf, monsterOf, selects, type Tactics } from './fight.ts';
import type { ActKind, Circumstance, FightState, Modifier, MoveAbility } from './relic-schema.ts';
import type { MonsterAct } from './schema.ts';

export function relicsOf({ campaign, state, trial }: Game): Held[] {
  if (trial) return trial.relics;
  const relics: Held[] = [];
  for (const id in state.hero.items) {
    const item = entry(campaign, 'items', id);
    if (item.kind === 'relic') relics.push({ id, item, count: 1 });
  }
  return relics;
}

const ACT_KINDS: Record<ActKind, (act: MonsterAct) => boolean> = {
  heavy: ({ heavy }) => heavy === true,
  windsUp: ({ windsUp }) => windsUp === true,
  cover: ({ stops, guard }) => stops !== undefined || guard > 0,
  blow: ({ power }) => power > 0,
  noBlow: ({ power }) => power === 0,
};

const STATES: Record<FightState, (tactics: Tactics, game: Game, moveId: string, spent: number) => boolean> = {
  firstTurn: ({ round }) => round === 0,
  shielded: ({ shield }) => shield > 0,
  primed: ({ primed }) => primed > 0,
  cursed: ({ cursed }) => cursed > 0,
  poisoned: ({ poison }) => poison > 0,
  foeBurning: ({ burn }) => burn > 0,
  foeShielded: ({ foeShield }) => foeShield > 0,
  sameMove: ({ lastMove }, _game, moveId) => lastMove === moveId,
  newMove: ({ lastMove }, _game, moveId) => lastMove !== undefined && lastMove !== moveId,
  lastRound: (_tactics, game, moveId, spent) =>
    magazineOf(game, game.campaign.moves[moveId]?.weapon)?.loaded === 1 - spent,
};

/** `spent` is the rounds that the move has already fired this turn. */
export function isSo(
  game: Game,
  frame: BattleFrame | undefined,
  wanted: Circumstance | undefined,
  moveId = '',
  spent = 0,
): boolean {
  if (!wanted) return true;
  const { move, act, healthBelow = 100, healthAbove = 0, foeBelow, state } = wanted;
  const health = (100 * game.state.hero.health) / game.state.hero.maxHealth;
  if (health > healthBelow || health < healthAbove || (move && !selects(game, move, moveId))) return false;
  const tactics = frame?.tactics;
  if (!tactics) return !(act || foeBelow || state);
  return (
    (!act || ACT_KINDS[act](intentOf(game, frame))) &&
    (!foeBelow || 100 * foeHealth(game, frame) <= foeBelow * monsterOf(game, frame).health) &&
    (!state || state.every((name) => STATES[name](tactics, game, moveId, spent)))
  );
}

/** The sum of one modifier over the passives that apply now. */
export function modifier(game: Game, frame: BattleFrame, key: Modifier, moveId?: string): number {
  if (!frame.tactics) return 0;
  let sum = 0;
  for (const { item } of relicsOf(game)) {
    if (item.kind !== 'relic') continue;
    for (const passive of item.passives) {
      const change = passive[key];
      if (change && isSo(game, frame, passive.if, moveId)) sum += change;
    }
  }
  return sum;
}

export function hasAbility(game: Game, frame: BattleFrame, moveId: string, ability: MoveAbility): boolean {
  if (!frame.tactics) return false;
  if (game.campaign.moves[moveId]?.[ability]) return true;
  return relicsOf(game).some(
    ({ item }) =>
      item.kind === 'relic' &&
      item.passives.some(
        (passive) => passive.grants?.includes(ability) && isSo(game, frame, passive.if, moveId),
      ),
  );
}
