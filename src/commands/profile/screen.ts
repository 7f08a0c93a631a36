import { endingsOf } from '../../game/endings.ts';
import type { Profile } from '../../sessions/profile.ts';
import { clipped, lines, panel, type Screen, text } from '../../ui/components.ts';
import { counted, figure, plain } from '../../ui/markdown.ts';

const GOALS_SHOWN = 3;
/** About as many as a message has room for. */
const CAMPAIGNS_SHOWN = 8;
const LONGEST_TITLE = 80;

type Entry = Profile['campaigns'][number];

function isPlayed({ best, endings, achievements }: Entry): boolean {
  return best !== undefined || endings.length + achievements.length > 0;
}

/** Where not all fit, those that were played come first. */
function entriesShown(all: Entry[]): Entry[] {
  if (all.length <= CAMPAIGNS_SHOWN) return all;
  return [...all.filter(isPlayed), ...all.filter((entry) => !isPlayed(entry))].slice(0, CAMPAIGNS_SHOWN);
}

function campaignText({ campaign, best, endings, achievements }: Entry): string {
  const all = Object.entries(campaign.achievements);
  const earned = all.filter(([id]) => achievements.includes(id)).map(([, { name }]) => name);
  const open = all.filter(([id]) => !achievements.includes(id)).slice(0, GOALS_SHOWN);
  const known = campaign.about.isDaily ? [] : endingsOf(campaign);
  const reached = known.filter(({ id }) => endings.includes(id)).map(({ name }) => name);
  const bestName = campaign.about.isDaily ? 'Today' : 'Best';
  return lines(
    `### ${clipped(campaign.about.title, LONGEST_TITLE)}`,
    best
      ? `${bestName}: **${figure(best.score)}**, rank #${figure(best.rank)}`
      : `${bestName}: no ranked score yet`,
    reached.length > 0 && `Endings, ${reached.length} of ${known.length}: ${reached.join(', ')}`,
    earned.length > 0 && `🏅 ${earned.length} of ${all.length}: ${earned.join(', ')}`,
    ...open.map(([, { name, text: task }]) => `-# To earn: **${name}.** ${task}`),
  );
}

export function profileScreen(name: string, { streak, campaigns }: Profile): Screen {
  const shown = entriesShown(campaigns);
  const more = campaigns.length - shown.length;
  return panel(
    '#e0b060',
    text(
      lines(
        `## ${plain(name)}`,
        `🔥 Daily streak: **${counted(streak.current, 'day')}** (best ${streak.best})`,
      ),
    ),
    ...shown.map((entry) => text(campaignText(entry))),
    text(
      lines(
        more > 0 && `And ${counted(more, 'more campaign')}. \`/leaderboard\` shows your rank in each.`,
        '-# Achievements are earned in ranked games played alone.',
      ),
    ),
  );
}
