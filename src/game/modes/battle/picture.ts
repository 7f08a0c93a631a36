import { touchCost } from '../../combat/odds.ts';
import type { Monster, Move } from '../../combat/schema.ts';
import type { BlowResult, GameEvent } from '../../kernel/events.ts';
import type { Picture } from '../../kernel/picture.ts';
import type { Game } from '../../kernel/state.ts';
import { topFrame } from '../../kernel/state.ts';
import type { PlaceArt } from '../../pictures/place.ts';
import type { MonsterLook, Strike } from '../../pictures/schema.ts';
import type { ActSign } from './act-sign.ts';
import { signOf } from './act-sign.ts';
import type { BattleFrame } from './frame.ts';
import { foeHealth, monsterOf } from './frame.ts';

export interface Fighter {
  name: string;
  health: number;
  maxHealth: number;
  /** The health that this turn cost it. */
  lost: number;
  /** How the blow aimed at it this turn fell. */
  suffered?: BlowResult;
  shield?: number;
}

export interface BattlePicture {
  kind: 'battle';
  alt: string;
  setting: PlaceArt;
  look: MonsterLook;
  isAtGate: boolean;
  hero: Fighter;
  foe: Fighter;
  strike?: Strike;
  /** What the foe is about to do. */
  next?: ActSign;
}

const USUAL_STRIKES: Record<Move['reach'], Strike> = { touch: 'punch', melee: 'slash', ranged: 'shot' };

function describe({ name, health, maxHealth, lost, suffered }: Fighter): string {
  const notes = [
    `${health} of ${maxHealth} health`,
    suffered === 'critical' && 'hit critically',
    suffered === 'miss' && 'dodged',
    suffered === 'blocked' && 'blocked',
    lost > 0 && `just lost ${lost}`,
  ];
  return `${name}: ${notes.filter(Boolean).join(', ')}.`;
}

/** The fight is drawn in the place that the picture beneath it shows. */
export function battlePicture(
  game: Game,
  monster: Monster,
  foeHealth: number,
  beneath: Picture | undefined,
  events: GameEvent[],
): BattlePicture | undefined {
  if (!monster.picture || !beneath || !('setting' in beneath)) return undefined;
  const blows = events.filter((event) => event.type === 'blow');
  const given = blows.find(({ by }) => by === 'hero');
  const taken = blows.find(({ by }) => by === 'foe');
  // Events are stored, so an edit may have removed the move since it was made.
  const moveId = given?.move ?? '';
  const move = game.campaign.moves[moveId];
  const hero: Fighter = {
    name: game.campaign.about.hero.name,
    health: game.state.hero.health,
    maxHealth: game.state.hero.maxHealth,
    lost: (taken?.damage ?? 0) + (move ? touchCost(game, moveId, monster) : 0),
    suffered: taken?.result,
  };
  const foe: Fighter = {
    name: monster.name,
    health: foeHealth,
    maxHealth: monster.health,
    lost: given?.damage ?? 0,
    suffered: given?.result,
  };
  return {
    kind: 'battle',
    alt: `A battle. ${move ? `${move.name}. ` : ''}${describe(foe)} ${describe(hero)}`,
    setting: beneath.setting,
    look: monster.picture,
    isAtGate: beneath.kind === 'standoff',
    hero,
    foe,
    strike: move && (move.picture ?? USUAL_STRIKES[move.reach]),
  };
}

export function fightPicture(
  game: Game,
  frame: BattleFrame,
  beneath: Picture | undefined,
  events: GameEvent[],
): BattlePicture | undefined {
  // A fight that follows straight on another does not show that one's last blow.
  const own = events.slice(events.findLastIndex(({ type }) => type === 'sceneChange') + 1);
  const isLost = topFrame(game.state) !== frame;
  const picture = battlePicture(
    game,
    monsterOf(game, frame),
    foeHealth(game, frame),
    beneath,
    isLost ? events : own,
  );
  const { tactics } = frame;
  if (!picture || !tactics) return picture;
  const next = signOf(game, frame);
  return {
    ...picture,
    alt: `${picture.alt} Next: ${next.label}.`,
    hero: { ...picture.hero, shield: tactics.shield },
    foe: { ...picture.foe, shield: tactics.foeShield },
    next,
  };
}

/** An ending and a new fight keep their own pictures. */
export function winningBlowPicture(
  game: Game,
  next: Picture | undefined,
  events: GameEvent[],
): BattlePicture | undefined {
  const fall = events.find((event) => event.type === 'say' && event.felled);
  const monster = fall?.type === 'say' && game.campaign.monsters[fall.felled ?? ''];
  if (!monster || game.state.ended || next?.kind === 'battle') return undefined;
  const picture = battlePicture(game, monster, 0, next, events);
  return picture && { ...picture, alt: `The winning blow. ${picture.alt}` };
}

declare module '../../kernel/picture.ts' {
  interface Pictures {
    battle: BattlePicture;
  }
}
