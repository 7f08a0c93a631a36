import { isDeepStrictEqual } from 'node:util';
import { isTimed } from '../src/game/engine.ts';
import { type Diary, hasCountdown, type Sight, type StormRecord } from './record.ts';
import { type Link, Replay } from './replay.ts';

export const CLAIMS = {
  lost: 'No shown move was lost',
  twice: 'No move was played twice',
  absence: "No battle was lost to the bot's absence",
  overdue: 'Every overdue battle ended once',
};

export type Claim = keyof typeof CLAIMS;

export interface Breach {
  claim: Claim;
  detail: string;
}

export interface Verdict {
  breaches: Breach[];
  counts: Record<'screens' | 'moves' | 'battle turns' | 'battle turns across an outage' | 'timeouts', number>;
}

/** The bot takes a gateway that spoke within the last second to be alive, and needs a moment to see a fault. */
const NOTICE_MS = 1500;
/** A click this close to the deadline may fairly arrive after it. */
const TRAVEL_MS = 3000;

function firstSightOf({ sights }: Diary, revision: number): Sight {
  return sights.find((sight) => sight.revision >= revision) as Sight;
}

/** The earliest moment at which a revision can have been stored. */
function earliestStart({ moves }: Diary, { revision }: Link): number {
  return moves.find((move) => move.revision === revision - 1)?.at ?? 0;
}

function screenBreach(diary: Diary, replay: Replay): Breach | undefined {
  for (const sight of diary.sights) {
    const { revision, askedAt = -1 } = sight;
    const newer = diary.sights.find((other) => other.revision > revision && other.at <= askedAt);
    if (newer)
      return { claim: 'lost', detail: `saw revision ${newer.revision}, asked, and got revision ${revision}` };
    const { newest } = replay;
    if (replay.follow(sight)) continue;
    if (revision <= newest.revision)
      return { claim: 'lost', detail: `revision ${revision} came back as another screen` };
    const hasMoved = diary.moves.some((move) => move.revision === newest.revision);
    return newest.input?.type === 'timeout' && !hasMoved
      ? {
          claim: 'overdue',
          detail: `the timeout at revision ${newest.revision} was followed by another turn`,
        }
      : {
          claim: 'twice',
          detail: `no moves lead from revision ${newest.revision} to the screen at ${revision}`,
        };
  }
  return undefined;
}

/** A timeout is fair if the bot was there for one whole clock, and the player let that clock run. */
function isFair({ clockMs, uptime }: StormRecord, diary: Diary, turn: Link): boolean {
  const began = earliestStart(diary, turn);
  const ended = firstSightOf(diary, turn.revision + 1).at;
  const tries = diary.moves.filter(({ revision }) => revision === turn.revision).map(({ at }) => at);
  // A try that met a database still starting up is made good by a full clock after it.
  return uptime.some(({ from, to }) =>
    [began, ...tries.map((at) => at + 1)].some((earliest) => {
      const start = Math.max(from, earliest);
      const due = start + clockMs;
      return (
        due <= Math.min(to + NOTICE_MS, ended) && !tries.some((at) => at >= start && at < due - TRAVEL_MS)
      );
    }),
  );
}

function closingBreaches(diary: Diary, replay: Replay): Breach[] {
  const breaches: Breach[] = [];
  const waitedOn = diary.sights
    .filter(({ at }) => at <= diary.closedAt)
    .reduce((newest, sight) => (sight.revision >= newest.revision ? sight : newest));
  if (hasCountdown(waitedOn))
    breaches.push({ claim: 'overdue', detail: `the countdown at revision ${waitedOn.revision} never ended` });
  // Through JSON, as the database has it.
  if (!isDeepStrictEqual(diary.stored, JSON.parse(JSON.stringify(replay.newest.state))))
    breaches.push({
      claim: 'lost',
      detail: `the stored game is not that of revision ${replay.newest.revision}`,
    });
  return breaches;
}

function judgeDiary(record: StormRecord, diary: Diary, counts: Verdict['counts']): Breach[] {
  const [first] = diary.sights;
  if (!first) return [{ claim: 'lost', detail: 'never saw a screen' }];
  const replay = new Replay(diary, first.revision);
  const broken = screenBreach(diary, replay);
  const breaches = broken ? [broken] : closingBreaches(diary, replay);
  counts.screens += diary.sights.length;
  for (const turn of replay.links) {
    const next = replay.at(turn.revision + 1);
    if (!next) break;
    const isTimeout = next.input?.type === 'timeout';
    counts[isTimeout ? 'timeouts' : 'moves'] += 1;
    if (!isTimed(diary.campaign, turn.state)) continue;
    counts['battle turns'] += 1;
    const [shown, over] = [firstSightOf(diary, turn.revision).at, firstSightOf(diary, next.revision).at];
    if (record.uptime.some(({ from }) => shown < from && from < over))
      counts['battle turns across an outage'] += 1;
    if (isTimeout && !isFair(record, diary, turn))
      breaches.push({
        claim: 'absence',
        detail: `timed out at revision ${turn.revision} without a full clock`,
      });
  }
  return breaches;
}

/** Holds a record to the four claims. */
export function judge(record: StormRecord): Verdict {
  const counts = { screens: 0, moves: 0, 'battle turns': 0, 'battle turns across an outage': 0, timeouts: 0 };
  const breaches = record.diaries.flatMap((diary) =>
    judgeDiary(record, diary, counts).map(({ claim, detail }) => ({
      claim,
      detail: `${diary.name} (${diary.campaign.about.id}): ${detail}`,
    })),
  );
  return { breaches, counts };
}
