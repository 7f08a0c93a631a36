import { endingsOf } from '../game/feats.ts';
import type { Profile } from '../sessions/profile.ts';
import { counted, figure, plain } from './markdown.ts';
import { lines, panel, type Screen, text } from './parts.ts';

const GOALS_SHOWN = 3;

function campaignText({ campaign, best, endings, achievements }: Profile['campaigns'][number]): string {
  const all = Object.entries(campaign.achievements);
  const earned = all.filter(([id]) => achievements.includes(id)).map(([, { name }]) => name);
  const open = all.filter(([id]) => !achievements.includes(id)).slice(0, GOALS_SHOWN);
  const known = campaign.about.isDaily ? [] : endingsOf(campaign);
  const reached = known.filter(({ id }) => endings.includes(id)).map(({ name }) => name);
  const bestName = campaign.about.isDaily ? 'Today' : 'Best';
  return lines(
    `### ${campaign.about.title}`,
    best
      ? `${bestName}: **${figure(best.score)}**, rank #${figure(best.rank)}`
      : `${bestName}: no ranked score yet`,
    reached.length > 0 && `Endings, ${reached.length} of ${known.length}: ${reached.join(', ')}`,
    earned.length > 0 && `🏅 ${earned.length} of ${all.length}: ${earned.join(', ')}`,
    ...open.map(([, { name, text: task }]) => `-# To earn: **${name}.** ${task}`),
  );
}

export function profileScreen(name: string, { streak, campaigns }: Profile): Screen {
  return panel(
    '#e0b060',
    text(
      lines(
        `## ${plain(name)}`,
        `🔥 Daily streak: **${counted(streak.current, 'day')}** (best ${streak.best})`,
      ),
    ),
    ...campaigns.map((entry) => text(campaignText(entry))),
    text('-# Achievements are earned in ranked games played alone.'),
  );
}
