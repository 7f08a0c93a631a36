import { createHmac } from 'node:crypto';
import type { Campaign } from '../../game/kernel/campaign.ts';
import { seedAtTurn } from '../../game/modes/dungeon/deal.ts';
import { DAY_MS } from '../../runs/calendar.ts';

/** Nobody without the secret can work it out. Each server goes through the twists from a place of its own. */
export function dailySeed(campaign: Campaign, secret: string, serverId: string, day: string): number {
  const hashOf = (text: string): number =>
    createHmac('sha256', secret).update(text).digest().readUIntBE(0, 6);
  return seedAtTurn(campaign, hashOf(`${serverId} ${day}`), hashOf(serverId) + Date.parse(day) / DAY_MS);
}
