import type { Line } from '../../kernel/events.ts';
import type { Scene } from '../../kernel/mode.ts';
import { allOf, linesOf } from '../../kernel/prose.ts';
import type { Game } from '../../kernel/state.ts';
import type { Challenge } from './buttons.ts';
import { litLamps, pullsToSolve } from './buttons.ts';
import { challengeOf, hintsTaken, pressedLabels, worth } from './challenge.ts';
import type { RiddleFrame } from './schema.ts';

function giveaway(challenge: Challenge, pressed: string[]): string {
  if (challenge.kind === 'answer') return `The answer is: ${challenge.answers[0]}.`;
  if (challenge.kind === 'order') return `The order is: ${challenge.order.join(', ')}.`;
  return `From here, try ${allOf(pullsToSolve(challenge, pressed) ?? [])}.`;
}

function progress(challenge: Challenge, pressed: string[]): Line[] {
  if (challenge.kind === 'answer') return [{ icon: '❓', text: `**${challenge.question}**` }];
  if (challenge.kind === 'order') {
    return [{ text: challenge.order.map((_, index) => `**${pressed[index] ?? '?'}**`).join(' → ') }];
  }
  const lit = litLamps(challenge, pressed);
  const describe = (lamp: string): string =>
    lit.includes(lamp) ? `🟡 **${lamp}** ${challenge.on}` : `⚫ **${lamp}** ${challenge.off}`;
  return [{ text: challenge.lamps.map(describe).join('\n') }];
}

function stakes(
  game: Game,
  id: string,
  challenge: Challenge,
  { extra, rate } = { extra: 0, rate: 100 },
): string {
  const taken = hintsTaken(game, id);
  const paid = (hints: number): number => Math.round(((worth(game, id, hints) + extra) * rate) / 100);
  const now = `Worth ${paid(taken)} points. A wrong try costs nothing.`;
  if (taken > challenge.hints.length) return now;
  if (taken === challenge.hints.length)
    return `${now} The last hint gives it away, for ${paid(taken + 1) || 'no'} points.`;
  return `${now} A hint costs ${Math.round((game.campaign.about.points.hint * rate) / 100)}.`;
}

export function riddleScene(game: Game, frame: RiddleFrame, beneath: Scene): Scene {
  const challenge = challengeOf(game, frame.id);
  const pressed = pressedLabels(challenge, frame);
  const hints = [...challenge.hints, giveaway(challenge, pressed)]
    .slice(0, hintsTaken(game, frame.id))
    .map((text): Line => ({ icon: '💡', text, secret: true }));
  return {
    ...beneath,
    opening: undefined,
    title: challenge.name,
    place: `${beneath.title} · ${beneath.place}`,
    body: [...linesOf(game, challenge.text), ...progress(challenge, pressed)],
    guide: [...hints, { text: stakes(game, frame.id, challenge, beneath.prize), tone: 'aside' }],
  };
}
