import type { Campaign } from '../../src/game/campaign/schema/campaign.ts';
import { decodeSave } from '../../src/game/save/format.ts';
import { walkthrough } from '../../src/game/solve/walkthrough.ts';
import type { LocalDiscord } from '../../src/playground/discord/local-discord.ts';
import type { Database } from '../../src/store/tables.ts';
import { Player } from './player.ts';

/** What a frozen database showed its player, kept beside it. */
export interface Witness {
  campaign: string;
  /** A button of the last screen. */
  customId: string;
  score: string;
  slotScore: string;
  boardScore: string;
}

/** The player of every frozen database, by the ids that it holds. */
export function frozenPlayer(discord: LocalDiscord): Player {
  const server = discord.addServer('The Vault', '1400000000000000001');
  const channel = discord.addChannel(server, 'general', 'text', '1400000000000000002');
  return new Player(discord, { user: discord.addUser('Ada', '1400000000000000003'), channel });
}

export function scoreIn(text: string): string {
  const [, score] = /Score \*\*([\d,]+)\*\*/.exec(text) ?? [];
  if (!score) throw new Error(`No score on:\n${text}`);
  return score;
}

/** What the player must type to finish their stored game. */
export async function wayToTheEnd(db: Database, campaign: Campaign, { seat }: Player): Promise<string[]> {
  const { state } = await db
    .selectFrom('runs')
    .select('state')
    .where('owner_id', '=', seat.user.id)
    .where('campaign_id', '=', campaign.about.id)
    .executeTakeFirstOrThrow();
  const turns = walkthrough(campaign, decodeSave(state));
  if (!turns) throw new Error(`The stored game of ${campaign.about.id} cannot be won`);
  return turns.map(({ typed }) => typed);
}
