import { touchCost } from '../../combat/odds.ts';
import type { Monster, Move } from '../../combat/schema.ts';
import type { BlowResult, GameEvent } from '../../kernel/events.ts';
import type { Picture } from '../../kernel/picture.ts';
import type { Game } from '../../kernel/state.ts';
import type { PlaceArt } from '../../pictures/place.ts';
import type { MonsterLook, Strike } from '../../pictures/schema.ts';

export interface Fighter {
  name: string;
  health: number;
  maxHealth: number;
  /** The health that this turn cost it. */
  lost: number;
  /** How the blow aimed at it this turn fell. */
  suffered?: BlowResult;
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

declare module '../../kernel/picture.ts' {
  interface Pictures {
    battle: BattlePicture;
  }
}
