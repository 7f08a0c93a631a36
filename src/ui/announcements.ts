import { rowText } from '../commands/leaderboard/screen.ts';
import type { Campaign } from '../game/kernel/campaign.ts';
import type { NewRecord } from '../runs/request.ts';
import type { Standing } from '../runs/scores.ts';
import { startId } from './button-ids.ts';
import { lines, NEUTRAL_COLOUR, panel, rows, type Screen, text } from './components.ts';
import { counted, plain } from './markdown.ts';

const GOLD = '#e0b060';

export function greetingScreen(): Screen {
  return panel(NEUTRAL_COLOUR, text('New records and the day’s result will appear in this channel.'));
}

export function recordScreen({ campaign, isParty, name, score }: NewRecord): Screen {
  const who = plain(name) ? `**${plain(name)}**` : undefined;
  const holder = isParty ? `A party${who ? ` (${who})` : ''}` : (who ?? 'A player');
  return panel(
    GOLD,
    text(
      lines(
        `### 🏆 New ${isParty ? 'party ' : ''}record in ${campaign.about.title}`,
        `${holder} finished with **${counted(score, 'point')}**.`,
      ),
    ),
  );
}

export function dayResultScreen(
  { about }: Campaign,
  day: string,
  leaders: Standing[],
  total: number,
): Screen {
  return panel(
    GOLD,
    text(
      lines(
        `### ${about.title}: the result for ${day}`,
        ...leaders.map((row) => rowText({ ...row, names: [row.name ?? ''], hasLeft: false })),
        `-# ${counted(total, 'player')} took part.`,
      ),
    ),
    rows([{ id: startId({ campaignId: about.id }), label: 'Try today’s run', emphasis: 'main' }]),
  );
}
