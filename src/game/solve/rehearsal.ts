import { foeHealth, type Trial } from '../combat/fight.ts';
import { foeOdds, heroOdds } from '../combat/odds.ts';
import { relicsOf } from '../combat/passives.ts';
import { fireRelics } from '../combat/relics.ts';
import { heldItems, magazineOf } from '../inventory/items.ts';
import { type Campaign, entry } from '../kernel/campaign.ts';
import { diceFor, roll } from '../kernel/dice.ts';
import type { Turn } from '../kernel/mode.ts';
import type { Game } from '../kernel/state.ts';
import { beginFight, newFight } from '../modes/battle/beginning.ts';
import { instinct, type Kit } from '../modes/battle/policies/instinct.ts';
import { kitOf } from '../modes/battle/policies/look-ahead.ts';
import { playRound } from '../modes/battle/round.ts';

/** What a fight takes from a hero who answers each act sensibly and drinks nothing. */
export interface Toll {
  /** The health lost on average, and in the worst quarter of fights. */
  usual: number;
  bad: number;
  /** The health that relics give back at the victory, and the rounds of ammunition used. */
  regained: number;
  rounds: number;
  /** The share of fights in which the hero fell. */
  falls: number;
}

const MOST_ROUNDS = 20;
const MOST_REMEMBERED = 1000;
const TRIALS = 32;
/** With this much, quick judgement loses about as much health as looking ahead does. */
const CAUTION = 1.2;
const PURPOSES = { hero: 0, foe: 1, act: 2, relic: 3 };
const SHARES = 1000;

/** Every rehearsal meets the same luck, which has nothing to do with any game's dice. */
const LUCK = ((dice): number[] =>
  Array.from({ length: TRIALS * MOST_ROUNDS * 4 }, () => roll(dice, SHARES) / SHARES))({ dice: diceFor(0) });

function ammunitionOf(game: Game): number {
  return heldItems(game).reduce((sum, { id }) => {
    const magazine = magazineOf(game, id);
    return sum + (magazine?.ammo ? magazine.loaded + magazine.spare : 0);
  }, 0);
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function rehearse(game: Game, monsterId: string, trials: number): Toll {
  const { campaign } = game;
  const monster = entry(campaign, 'monsters', monsterId);
  const kit: Kit = { ...kitOf(game), potions: [], caution: CAUTION };
  let beat = 0;
  const trial: Trial = {
    roll: (purpose, sides) => Math.floor((LUCK[beat * 4 + PURPOSES[purpose]] ?? 0) * sides),
    knowsWeights: true,
    relics: relicsOf(game),
    heroOdds: Object.fromEntries(kit.moves.map(({ id }) => [id, heroOdds(game, id)])),
    foeOdds: foeOdds(game, monster),
  };
  const fights = Array.from({ length: trials }, (_, number) => {
    const before = game.state.hero;
    const hero = { ...before, items: { ...before.items }, loaded: { ...before.loaded } };
    const turn: Turn = { campaign, state: { ...game.state, hero, dice: [] }, events: [], modes: {}, trial };
    const frame = newFight(turn, monsterId);
    let lent = 0;
    beat = number * MOST_ROUNDS;
    beginFight(turn, frame);
    for (; beat < (number + 1) * MOST_ROUNDS && foeHealth(turn, frame) > 0; beat++) {
      playRound(turn, frame, ...instinct(turn, frame, kit));
      if (hero.health > 0) continue;
      // A fallen hero fights on, so that a fight can be found to cost more than there is.
      hero.health = Math.ceil(hero.maxHealth / 2);
      lent += hero.health;
    }
    const left = hero.health;
    fireRelics(turn, 'victory', { frame, amount: monster.health });
    const rounds = ammunitionOf(game) - ammunitionOf(turn);
    return { lost: before.health + lent - left, regained: hero.health - left, rounds, fell: lent > 0 };
  });
  const losses = fights.map(({ lost }) => lost).sort((a, b) => b - a);
  return {
    usual: mean(losses),
    bad: mean(losses.slice(0, Math.ceil(trials / 4))),
    regained: mean(fights.map(({ regained }) => regained)),
    falls: mean(fights.map(({ fell }) => Number(fell))),
    rounds: mean(fights.map(({ rounds }) => rounds)),
  };
}

/** A screen is drawn many times, and a whole server comes to the same doors. */
const remembered = new WeakMap<Campaign, Map<string, Toll>>();

/** Plays the fight out many times by the real rules. */
export function tollOf(game: Game, monsterId: string, trials = TRIALS): Toll {
  const tolls = remembered.get(game.campaign) ?? new Map<string, Toll>();
  remembered.set(game.campaign, tolls);
  const key = JSON.stringify([monsterId, trials, game.state.hero]);
  const toll = tolls.get(key) ?? rehearse(game, monsterId, trials);
  if (tolls.size >= MOST_REMEMBERED) tolls.clear();
  tolls.set(key, toll);
  return toll;
}
