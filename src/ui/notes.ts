import type { Slot } from '../commands/saves/queries.ts';
import { slotList } from '../commands/saves/screen.ts';
import type { Campaign } from '../game/kernel/campaign.ts';
import type { Notice } from '../runs/request.ts';
import { startId } from './button-ids.ts';
import { lines, NEUTRAL_COLOUR, panel, rows, type Screen, text } from './components.ts';
import { noticeText } from './markdown.ts';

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
