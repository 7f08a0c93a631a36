import { repeat } from '../../clock/repeat.ts';
import type { Database } from '../../db/tables.ts';
import { mondayOf } from '../../runs/calendar.ts';
import { featsOf, recordFeats } from '../../runs/feats.ts';
import { standings } from '../../runs/scores.ts';
import { lines } from '../../ui/components.ts';
import { counted } from '../../ui/markdown.ts';
import type { Services } from '../feature.ts';
import { boardOf } from '../leaderboard/board-type.ts';
import { awardsText } from '../profile/screen.ts';
import { DAYS_COUNTED, leagueBoard } from './board.ts';
import type { OpenLeague } from './queries.ts';
import { closeLeague, leaguesBefore, TITLE_FEAT } from './queries.ts';

const LEAGUES_PER_TICK = 100;
const TITLES_FOR_A_DYNASTY = 3;

function awardTitle(db: Database, league: OpenLeague): Promise<void> {
  const { week, server_id: serverId, campaign_id: campaignId } = league;
  return db.transaction().execute(async (trx) => {
    if (!(await closeLeague(trx, league))) return;
    const [winner] = await standings(trx, boardOf(leagueBoard, serverId, campaignId, 'all', week), 0, 1);
    if (winner)
      await recordFeats(trx, serverId, winner.holderId, [{ kind: TITLE_FEAT, campaignId, id: week }]);
  });
}

/** Gives each past week's winner their title, whether or not anything is announced. Returns a function that stops it. */
export function awardTitles({ db, log, sweepMs }: Services): () => Promise<void> {
  let doneFor = '';
  const tick = async (): Promise<void> => {
    const week = mondayOf(Date.now());
    if (week === doneFor) return;
    const leagues = await leaguesBefore(db, week, LEAGUES_PER_TICK);
    for (const league of leagues) await awardTitle(db, league);
    if (leagues.length < LEAGUES_PER_TICK) doneFor = week;
  };
  return repeat(sweepMs, tick, (err) => log.debug({ err }, 'The league’s titles could not be awarded yet'));
}

/** For `/profile`. Nothing for someone who has never finished a day. */
export async function titlesText(
  db: Database,
  serverId: string,
  userId: string,
): Promise<string | undefined> {
  const feats = await featsOf(db, serverId, userId);
  const idsOf = (wanted: string): string[] => feats.filter(({ kind }) => kind === wanted).map(({ id }) => id);
  const titles = idsOf(TITLE_FEAT);
  const weeks = idsOf('day').map((day) => mondayOf(Date.parse(day)));
  if (titles.length + weeks.length === 0) return undefined;
  return lines(
    titles.length > 0 &&
      `👑 **League champion** of the week of ${titles.at(-1)} (${counted(titles.length, 'title')})`,
    awardsText('League', [
      {
        name: 'Full Week',
        text: `Finish ${DAYS_COUNTED} daily runs in one week.`,
        isEarned: weeks.some((week, index) => weeks[index + DAYS_COUNTED - 1] === week),
      },
      { name: 'Crowned', text: 'Win a week’s league.', isEarned: titles.length > 0 },
      {
        name: 'Dynasty',
        text: `Win the league ${TITLES_FOR_A_DYNASTY} times.`,
        isEarned: titles.length >= TITLES_FOR_A_DYNASTY,
      },
    ]),
  );
}
