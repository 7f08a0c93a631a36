import type { Gate } from '../../exploration/rooms.ts';
import { entry } from '../../kernel/campaign.ts';
import { applyEffects } from '../../kernel/effects.ts';
import { firstTime } from '../../kernel/flags.ts';
import { award } from '../../kernel/hero.ts';
import type { Turn } from '../../kernel/mode.ts';
import { narrate, say } from '../../kernel/prose.ts';
import type { Game } from '../../kernel/state.ts';

export function gateTitle({ campaign }: Game, gate: Gate): string {
  const total = Object.values(campaign.rooms).filter((room) => room.gate).length;
  return `Puzzle ${gate.number} of ${total}: ${gate.name}`;
}

export function passGate(turn: Turn, roomId: string): void {
  const { about } = turn.campaign;
  const { hero, checkpoints } = turn.state;
  const gate = entry(turn.campaign, 'rooms', roomId).gate as Gate;
  const isFirstWin = firstTime(turn.state, `passed:${roomId}`);
  if (isFirstWin) narrate(turn, gate.victory);
  if (!gate.last) narrate(turn, about.victory);
  if (isFirstWin) {
    checkpoints.push({ mode: 'rooms', id: roomId });
    hero.maxHealth += about.healthPerGate;
    award(turn, about.points.gate * gate.number);
    applyEffects(turn, gate.reward);
  }
  hero.health = hero.maxHealth;
  if (gate.last) return;
  const growth =
    isFirstWin && about.healthPerGate > 0 ? `, and your maximum rises to **${hero.maxHealth}**` : '';
  say(turn, { icon: '💚', text: `Health restored${growth}.` });
}
