import type { Database } from '../src/db/tables.ts';
import type { Campaign } from '../src/game/kernel/campaign.ts';
import { frozenPlayer, type Stage, scoreIn, type Witness, wayToTheEnd } from '../test/support/frozen.ts';
import { buttonsOf, type Player } from '../test/support/player.ts';

const TURNS_LEFT_AT_SAVE = 45;
const TURNS_LEFT = 15;

async function play(db: Database, ada: Player, campaign: Campaign): Promise<Witness> {
  await ada.command('play', { campaign: campaign.about.id });
  const moves = (await wayToTheEnd(db, campaign, ada)).slice(0, -TURNS_LEFT);
  let slotScore = '';
  for (const [index, move] of moves.entries()) {
    await ada.do(move);
    const wantsSlot = !slotScore && moves.length - index <= TURNS_LEFT_AT_SAVE - TURNS_LEFT;
    if (wantsSlot && (await ada.command('save')).includes('Slot 1:')) slotScore = scoreIn(ada.text);
  }
  const [, boardScore] = /High score ([\d,]+)/.exec(ada.text) ?? [];
  const customId = buttonsOf(ada.screen).find(({ label }) => label === 'Saves')?.custom_id;
  if (!slotScore || !boardScore || !customId) throw new Error(`Could not freeze:\n${ada.text}`);
  return { campaign: campaign.about.id, customId, score: scoreIn(ada.text), slotScore, boardScore };
}

/** One player takes every campaign almost to its end. */
export async function playGames({ discord, db, campaigns }: Stage): Promise<Witness[]> {
  const ada = frozenPlayer(discord);
  const witnesses: Witness[] = [];
  for (const campaign of campaigns.filter(({ about }) => !about.isDaily))
    witnesses.push(await play(db, ada, campaign));
  return witnesses;
}
