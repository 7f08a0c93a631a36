import type { Campaign } from '../game/campaign/schema/campaign.ts';
import type { Notice } from '../sessions/visit.ts';
import type { Slot } from '../store/saves.ts';
import { startId } from './custom-ids.ts';
import { noticeText } from './markdown.ts';
import { lines, NEUTRAL_COLOUR, panel, rows, type Screen, text } from './parts.ts';
import { slotList } from './slots.ts';

export function noteScreen(notice: Notice, slots?: Slot[]): Screen {
  return panel(NEUTRAL_COLOUR, text(lines(noticeText(notice, true), slots && slotList(slots))));
}

export function invitationScreen(reason: string, campaign: Campaign): Screen {
  return panel(
    NEUTRAL_COLOUR,
    text(reason),
    rows([{ id: startId({ campaignId: campaign.about.id }), label: 'Play my own game', emphasis: 'main' }]),
  );
}
