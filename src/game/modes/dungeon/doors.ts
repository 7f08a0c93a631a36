import { ARROWS } from '../../exploration/directions.ts';
import { describeUse, nameWithCount } from '../../inventory/describe.ts';
import { entry } from '../../kernel/campaign.ts';
import type { Choice } from '../../kernel/choice.ts';
import type { Line } from '../../kernel/events.ts';
import { allOf } from '../../kernel/prose.ts';
import type { Effect } from '../../kernel/schema.ts';
import type { Game } from '../../kernel/state.ts';
import { tollOf } from '../../solve/rehearsal.ts';
import { likelyCost, movesAgainst } from './danger.ts';
import { atRate, type Door, effectsFor, rateFor, twistOf } from './route.ts';
import type { Encounter, EncounterKind } from './schema.ts';

export const KINDS: Record<EncounterKind, { icon: string; unseen: string }> = {
  fight: { icon: '⚔️', unseen: 'Something growls' },
  guardian: { icon: '👑', unseen: 'A guardian' },
  riddle: { icon: '🧩', unseen: 'A riddle' },
  rest: { icon: '💚', unseen: 'A place to rest' },
  find: { icon: '🎁', unseen: 'Something to pick up' },
  gamble: { icon: '🎲', unseen: 'A gamble' },
  bargain: { icon: '🤝', unseen: 'A bargain' },
};

/** By the share of the hero's present health that a fight is likely to cost. */
const DANGERS = [
  { below: 0.25, word: '🟢 Easy' },
  { below: 0.5, word: '🟡 Risky' },
  { below: 0.85, word: '🟠 Dangerous' },
  { below: Infinity, word: '🔴 Deadly' },
];

const UNBEATABLE = 'Nothing you carry can beat it.';

function describeEffect({ campaign, state }: Game, { give, count, heal, hurt, remove }: Effect): string[] {
  if (give) {
    const use = describeUse(campaign, give);
    return [`${nameWithCount(entry(campaign, 'items', give), count)}${use && ` (${use})`}`];
  }
  if (remove) return remove in state.hero.items ? [`lose your ${entry(campaign, 'items', remove).name}`] : [];
  if (heal) return [`heal up to ${heal}`];
  return hurt ? [`lose ${hurt} health`] : [];
}

function describeGains(game: Game, effects: Effect[], points: number, rate: number): string {
  const real = effectsFor(game, effects);
  const total = atRate(
    real.reduce((sum, { score = 0 }) => sum + score, points),
    rate,
  );
  const parts = real.flatMap((effect) => describeEffect(game, effect));
  return allOf([...(total > 0 ? [`**${total}** points`] : []), ...parts]) || 'nothing';
}

function describeRisk(game: Game, { monster }: Encounter): string | undefined {
  if (!monster) return undefined;
  const cost = likelyCost(game, monster);
  if (cost === Infinity) return `🔒 ${UNBEATABLE}`;
  // A foe with a trick costs little until it costs a lot, so it is rated by a bad day.
  const worse = entry(game.campaign, 'monsters', monster).trick ? tollOf(game, monster).bad : cost;
  const danger = DANGERS.find(({ below }) => worse / game.state.hero.health < below);
  const [usual, bad] = [cost, worse].map((health) => Math.max(1, Math.round(health)));
  return `${danger?.word}, costs about ${usual} health${bad === usual ? '' : `, or ${bad} on a bad day`}`;
}

function describeOffer(game: Game, { kind, offer, lots, loot, points, puzzle }: Encounter): string {
  const rate = rateFor(game, kind);
  if (offer) return rate === 100 ? offer : `${offer} Points count ×${rate / 100}.`;
  if (lots.length > 0) {
    const outcomes = lots.map((lot) => describeGains(game, [...lot, ...loot], points, rate));
    return `${lots.length === 2 ? 'Heads or tails' : `One of ${lots.length}`}: ${outcomes.join(', *or* ')}.`;
  }
  const gains = describeGains(game, loot, points + (puzzle ? game.campaign.about.points.puzzle : 0), rate);
  if (puzzle) return `Safe. Solve it for ${gains}.`;
  return kind === 'fight' || kind === 'guardian' ? `Win ${gains}.` : `Safe: ${gains}.`;
}

function nameOf({ campaign }: Game, { name, monster = '', puzzle = '' }: Encounter): string | undefined {
  return name ?? campaign.monsters[monster]?.name ?? campaign.puzzles[puzzle]?.name;
}

/** What a door risks and offers, worked out from what is really behind it. */
export function describeDoor(game: Game, { side, encounter }: Door): Line {
  const { icon, unseen } = KINDS[encounter.kind];
  const { blind } = twistOf(game);
  const heading = `**${ARROWS[side].label}: ${blind ? unseen : nameOf(game, encounter)}**`;
  const top = [heading, describeRisk(game, encounter)].filter(Boolean).join(' · ');
  return { icon, text: blind ? top : `${top}\n${describeOffer(game, encounter)}` };
}

export function doorChoice(game: Game, { side, encounter: { monster } }: Door): Choice {
  return {
    id: `go:${side}`,
    ...ARROWS[side],
    group: 'doors',
    emphasis: monster ? 'danger' : 'main',
    barred:
      monster && movesAgainst(game, entry(game.campaign, 'monsters', monster)).length === 0
        ? UNBEATABLE
        : undefined,
  };
}
