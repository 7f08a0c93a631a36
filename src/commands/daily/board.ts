import type { Campaign } from '../../game/kernel/campaign.ts';
import { dayOf } from '../../runs/calendar.ts';
import type { Catalog } from '../../runs/catalog.ts';
import type { BoardType } from '../leaderboard/board-type.ts';

export function dailyCampaign({ all }: Catalog): Campaign | undefined {
  return all.find(({ about }) => about.isDaily);
}

export const dailyBoard: BoardType = {
  id: 'daily',
  label: 'Daily run',
  howToEnter: '/daily',
  campaigns: ({ all }) => all.filter(({ about }) => about.isDaily),
  key: (campaignId) => campaignId,
  dated: { noun: 'day', bestName: 'Today', dateAt: dayOf },
};

export const LEADERS_SHOWN = 5;
