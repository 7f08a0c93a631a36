import type { Leaderboard } from '../sessions/leaderboard.ts';
import type { Standing } from '../store/scores.ts';
import { boardId } from './custom-ids.ts';
import { counted, figure, plain } from './markdown.ts';
import { type Button, lines, panel, rows, type Screen, text } from './parts.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

function rowText({ rank, name, score, turns }: Standing): string {
  const place = [`\`#${rank}\``, MEDALS[rank - 1]].filter(Boolean).join(' ');
  return `${place} ${plain(name ?? '') || 'A former member'} · **${figure(score)}** · ${counted(turns, 'turn')}`;
}

export function leaderboardScreen({
  campaign,
  askerId,
  page,
  pages,
  total,
  rows: ranked,
  own,
}: Leaderboard): Screen {
  const turnTo = (label: string, to: number): Button => ({
    id: boardId(campaign.about.id, to, askerId),
    label,
    disabled: to < 1 || to > pages,
  });
  const standing = own
    ? `Your rank: **#${figure(own.rank)}** of ${figure(total)}, with ${counted(own.score, 'point')}.`
    : 'You have no ranked score here yet. `/play` to get one.';
  return panel(
    '#e0b060',
    text(lines('## Leaderboard', `-# ${campaign.about.title} · page ${page} of ${pages}`)),
    text(
      ranked.length > 0 ? lines(...ranked.map(rowText)) : 'Nobody has scored here yet. First place is free.',
    ),
    text(standing),
    pages > 1 ? rows([turnTo('Previous', page - 1), turnTo('Next', page + 1)]) : [],
  );
}
