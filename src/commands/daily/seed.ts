import { createHmac } from 'node:crypto';
import type { Campaign } from '../../game/kernel/campaign.ts';
import { seedAtTurn } from '../../game/modes/dungeon/rotation.ts';
import { DAY_MS } from '../../runs/calendar.ts';

/** Few enough that, with the number of the day added, a turn fits its part of the seed for a century. */
const STARTING_TURNS = 4096;

/** Nobody without the secret can work it out. Each server goes through the content from a place of its own. */
export function dailySeed(campaign: Campaign, secret: string, serverId: string, day: string): number {
  const hashOf = (text: string): number =>
    createHmac('sha256', secret).update(text).digest().readUIntBE(0, 6);
  const turn = (hashOf(serverId) % STARTING_TURNS) + Date.parse(day) / DAY_MS;
  return seedAtTurn(campaign, hashOf(`${serverId} ${day}`), turn);
}
