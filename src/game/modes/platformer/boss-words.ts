import { actOf } from './boss.ts';
import { whereIs } from './describe.ts';
import type { Layout, Position } from './layout.ts';
import { outcomeOf } from './movement.ts';
import type { Cell } from './picture-data.ts';
import type { BossAct } from './schema.ts';
import { columnOf, rowOf, type Spot } from './tiles.ts';

const NOT_YET = 'No effect. Wait for an opening.';
const SHIELDED = 'Your shot hits the shield. Try its other side.';

/** What each act is announced as, and what is told of a shot that does not count during it. */
const WORDS: Record<BossAct, { news: string; miss?: string }> = {
  sweep: { news: 'is about to sweep the row.' },
  aim: { news: 'takes aim. Keep moving.' },
  snap: { news: 'is about to snap, one tile all round.' },
  rest: { news: 'is resting.' },
  flail: { news: 'is about to flail two tiles each way, wide open.' },
  lob: { news: 'is about to lob two and three tiles out, wide open.' },
  'guard-left': { news: 'shields its left side.', miss: SHIELDED },
  'guard-right': { news: 'shields its right side.', miss: SHIELDED },
  crouch: { news: 'crouches, head down.', miss: 'Your shot bounces off. Try from above.' },
  bluff: { news: 'only pretends to rest. A shot would come back.', miss: 'Your shot comes straight back.' },
  listen: { news: 'is listening for the slightest move.', miss: 'Too loud! It starts again.' },
  stall: { news: 'does nothing until it is shot at.', miss: 'That got its attention.' },
  lurk: { news: 'lurks until you stand alongside.', miss: 'No effect. Tempt it out first.' },
};

function canHitBoss(layout: Layout, position: Position): boolean {
  return (['shoot-left', 'shoot-right'] as const).some((move) => {
    const outcome = outcomeOf(layout, position, move);
    return outcome && !outcome.harm && outcome.position.hits > position.hits;
  });
}

/** Calls for a shot only when it would count and be safe, and says where a boss is who cannot be seen. */
export function bossNews(layout: Layout, position: Position, act: BossAct, isSeen: boolean): string {
  const cellOf = (spot: Spot): Cell => [columnOf(layout, spot), rowOf(layout, spot)];
  const where = whereIs(cellOf(layout.posts[position.hits] as Spot), cellOf(position.at));
  const canHit = canHitBoss(layout, position);
  const isFar = act === 'rest' && !canHit;
  const news = isFar ? 'is resting, out of range.' : `${WORDS[act].news}${canHit ? ' **Shoot now!**' : ''}`;
  if (!isSeen) return `${news} Look ${where}.`;
  return isFar ? `${news} Get level, within three tiles.` : news;
}

export function describeMiss(layout: Layout, position: Position): string {
  const act = actOf(layout, position);
  return (act && WORDS[act].miss) ?? NOT_YET;
}
