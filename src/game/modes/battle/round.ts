import type { Tactics } from '../../combat/fight.ts';
import { nextPhaseAt, rollFor, woundFoe, woundHero } from '../../combat/fight.ts';
import { modifier } from '../../combat/passives.ts';
import { fireRelics } from '../../combat/relics.ts';
import { drinkPotion, playBagChoice } from '../../inventory/choices.ts';
import { reload } from '../../inventory/items.ts';
import { entry } from '../../kernel/campaign.ts';
import type { Turn } from '../../kernel/mode.ts';
import { say } from '../../kernel/prose.ts';
import type { Tally } from '../../kernel/state.ts';
import { addTo } from '../../kernel/state.ts';
import { heroActs } from './blows.ts';
import { foeActs, mendFoe } from './foe-acts.ts';
import type { BattleFrame } from './frame.ts';
import { foeHealth, intentOf, lastingMoves, monsterOf } from './frame.ts';

const LOW_SHARE = 0.3;

/** A relic may stand the hero up again, so this is asked after everything that can hurt. */
function isOn(turn: Turn, frame: BattleFrame): boolean {
  if (turn.state.hero.health === 0) fireRelics(turn, 'downed', { frame });
  return turn.state.hero.health > 0 && foeHealth(turn, frame) > 0;
}

function drink(turn: Turn, frame: BattleFrame, id: string): void {
  const { hero } = turn.state;
  const [before, percent] = [hero.health, modifier(turn, frame, 'potionPercent')];
  drinkPotion(turn, id, percent);
  fireRelics(turn, 'drink', { frame, amount: hero.health - before });
}

function runDown(turns: Tally): void {
  for (const id in turns) addTo(turns, id, -1);
}

function burn(turn: Turn, frame: BattleFrame): void {
  const lasting = frame.lasting ? lastingMoves(turn, frame) : [];
  const damage = lasting.reduce((sum, { move }) => sum + (move.burns?.damage ?? 0), frame.tactics?.burn ?? 0);
  const { name, regrows } = monsterOf(turn, frame);
  if (damage > 0)
    say(turn, { icon: '🔥', text: `The ${name} burns. **${woundFoe(turn, frame, damage, true)} damage.**` });
  else if (regrows) mendFoe(turn, frame, regrows);
  if (frame.lasting) runDown(frame.lasting);
}

function ageTactics(turn: Turn, frame: BattleFrame, tactics: Tactics): void {
  if (tactics.poison > 0 && foeHealth(turn, frame) > 0) {
    woundHero(turn, frame, tactics.poison);
    say(turn, { icon: '🤢', text: `Poison. **You lose ${tactics.poison}.**` });
  }
  tactics.poison = Math.max(0, tactics.poison - 1);
  tactics.burn = Math.max(0, tactics.burn - 1);
  tactics.cursed = Math.max(0, tactics.cursed - 1);
  tactics.rage += monsterOf(turn, frame).enrages ?? 0;
  tactics.round += 1;
  runDown(tactics.cooling);
  runDown(tactics.fouled);
}

/** The first act of the latest phase that the foe's wounds have brought on. */
function beginPhase(turn: Turn, frame: BattleFrame, tactics: Tactics): string | undefined {
  const monster = monsterOf(turn, frame);
  const before = tactics.phase;
  while (foeHealth(turn, frame) <= (nextPhaseAt(monster, tactics) ?? -1)) tactics.phase += 1;
  const phase = tactics.phase > before ? monster.phases?.[tactics.phase - 1] : undefined;
  if (phase) say(turn, { icon: '⚠️', text: phase.says });
  return phase?.act;
}

function chooseAct(turn: Turn, frame: BattleFrame, wasCancelled: boolean): string | undefined {
  const { follows, ifCancelled } = intentOf(turn, frame);
  const forced =
    (frame.tactics && beginPhase(turn, frame, frame.tactics)) ?? (wasCancelled ? ifCancelled : undefined);
  if (forced) return forced;
  const listed = follows.length > 0 ? follows : Object.keys(monsterOf(turn, frame).acts);
  const acts =
    turn.trial?.knowsWeights === false
      ? listed.filter((act, index) => listed.indexOf(act) === index)
      : listed;
  return acts.length > 0 ? acts[rollFor(turn, 'act', acts.length)] : undefined;
}

/** The hero's choice, the foe's act, what burns and runs down, and the foe's next act. */
export function playRound(turn: Turn, frame: BattleFrame, verb: string, object: string): void {
  const { hero } = turn.state;
  const { tactics } = frame;
  const wasLow = hero.health <= hero.maxHealth * LOW_SHARE;
  const move = verb === 'move' ? entry(turn.campaign, 'moves', object) : undefined;
  const tookEffect = move && !move.flees && heroActs(turn, frame, object);
  if (verb === 'drink') drink(turn, frame, object);
  if (verb === 'wield') playBagChoice(turn, `wield:${object}`);
  if (verb === 'reload') {
    reload(turn, object);
    fireRelics(turn, 'reload', { frame });
  }
  if (tactics) tactics.lastMove = move && object;
  if (!isOn(turn, frame)) return;

  const wasCancelled = tactics?.isCancelled === true;
  if (wasCancelled) {
    tactics.isCancelled = false;
    say(turn, { icon: '✋', text: `**Cancelled!** The ${monsterOf(turn, frame).name} loses its turn.` });
  } else if (!(tookEffect && move.dazes)) foeActs(turn, frame, move);
  if (!isOn(turn, frame)) return;

  burn(turn, frame);
  if (tactics) ageTactics(turn, frame, tactics);
  if (tactics && isOn(turn, frame)) {
    if (!wasLow && hero.health <= hero.maxHealth * LOW_SHARE)
      fireRelics(turn, 'low', { frame, amount: hero.maxHealth - hero.health });
    fireRelics(turn, 'round', { frame, amount: monsterOf(turn, frame).health });
  }
  // A classic foe that burns to death has always rolled for its next act, and old walkthroughs rely on it.
  if (tactics && (hero.health === 0 || foeHealth(turn, frame) === 0)) return;
  const intent = chooseAct(turn, frame, wasCancelled);
  if (intent) frame.intent = intent;
}
