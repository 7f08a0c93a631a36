import { isDeepStrictEqual } from 'node:util';
import { isTimed } from '../src/game/engine.ts';
import type { GameState } from '../src/game/kernel/state.ts';
import type { Violation } from './claims.ts';
import { dailyViolations, rankedTries } from './daily-verdict.ts';
import { type GameLog, hasCountdown, hasPausedClock, type Screen, type StormRecord } from './record.ts';
import { Replay, type Turn } from './replay.ts';
import { voteViolations } from './vote-verdict.ts';

const NO_COUNTS = {
  screens: 0,
  moves: 0,
  'battle turns': 0,
  'battle turns across an outage': 0,
  timeouts: 0,
  'party moves': 0,
  'votes sent': 0,
  'ranked daily tries': 0,
  deletions: 0,
  'daily tries after a deletion': 0,
};

export interface Verdict {
  violations: Violation[];
  counts: typeof NO_COUNTS;
}

/** The bot takes a gateway that spoke within the last second to be alive, and needs a moment to see a fault. */
const NOTICE_MS = 1500;
/** A click this close to the deadline may fairly arrive after it. */
const TRAVEL_MS = 3000;

function firstScreenOf({ screens }: GameLog, revision: number): Screen {
  return screens.find((screen) => screen.revision >= revision) as Screen;
}

/** The earliest moment at which a revision can have been stored. */
function earliestStart({ moves }: GameLog, { revision }: Turn): number {
  return moves.find((move) => move.revision === revision - 1)?.at ?? 0;
}

function screenViolation(log: GameLog, replay: Replay): Violation | undefined {
  for (const screen of log.screens) {
    const { revision, askedAt = -1 } = screen;
    const newer = log.screens.find((other) => other.revision > revision && other.at <= askedAt);
    if (newer)
      return { claim: 'lost', detail: `saw revision ${newer.revision}, asked, and got revision ${revision}` };
    const { newest } = replay;
    if (replay.follow(screen)) continue;
    if (revision <= newest.revision)
      return { claim: 'lost', detail: `revision ${revision} came back as another screen` };
    const move = log.moves.findLast((move) => move.revision === newest.revision);
    if (move?.input.type === 'load')
      return { claim: 'slots', detail: `the load at revision ${newest.revision} gave another game` };
    return newest.input?.type === 'timeout' && !move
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
function isFair({ clockMs, uptime }: StormRecord, log: GameLog, turn: Turn): boolean {
  const began = earliestStart(log, turn);
  const ended = firstScreenOf(log, turn.revision + 1).at;
  const tries = log.moves.filter(({ revision }) => revision === turn.revision).map(({ at }) => at);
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

/** Through JSON, as the database has it. */
function isStoredAs(stored: GameState | undefined, turn: Turn | undefined): boolean {
  return turn !== undefined && isDeepStrictEqual(stored, JSON.parse(JSON.stringify(turn.state)));
}

function closingViolations(log: GameLog, replay: Replay): Violation[] {
  const violations: Violation[] = [];
  const waitedOn = log.screens
    .filter(({ at }) => at <= log.closedAt)
    .reduce((newest, screen) => (screen.revision >= newest.revision ? screen : newest));
  if (hasCountdown(waitedOn) || hasPausedClock(waitedOn))
    violations.push({
      claim: 'overdue',
      detail: `the countdown at revision ${waitedOn.revision} never ended`,
    });
  if (!isStoredAs(log.stored, replay.newest))
    violations.push({
      claim: 'lost',
      detail: `the stored game is not that of revision ${replay.newest.revision}`,
    });
  for (const slot of Object.keys({ ...log.saves, ...log.storedSlots }).map(Number)) {
    if (!isStoredAs(log.storedSlots?.[slot], replay.at(log.saves?.[slot] ?? -1)))
      violations.push({ claim: 'slots', detail: `slot ${slot} does not hold its last confirmed save` });
  }
  return violations;
}

function judgeGame(record: StormRecord, log: GameLog, counts: Verdict['counts']): Violation[] {
  const [first] = log.screens;
  if (!first) return [{ claim: 'lost', detail: 'never saw a screen' }];
  const replay = new Replay(log, first.revision);
  const broken = screenViolation(log, replay);
  const violations = broken ? [broken] : closingViolations(log, replay);
  if (log.members) violations.push(...voteViolations(log, replay));
  counts['votes sent'] += log.moves.filter(({ voter }) => voter).length;
  counts.screens += log.screens.length;
  for (const turn of replay.turns) {
    const next = replay.at(turn.revision + 1);
    if (!next) break;
    const isTimeout = next.input?.type === 'timeout';
    counts[isTimeout ? 'timeouts' : log.members ? 'party moves' : 'moves'] += 1;
    if (!isTimed(log.campaign, turn.state)) continue;
    counts['battle turns'] += 1;
    const [shown, over] = [firstScreenOf(log, turn.revision).at, firstScreenOf(log, next.revision).at];
    if (record.uptime.some(({ from }) => shown < from && from < over))
      counts['battle turns across an outage'] += 1;
    if (isTimeout && !isFair(record, log, turn))
      violations.push({
        claim: 'absence',
        detail: `timed out at revision ${turn.revision} without a full clock`,
      });
  }
  return violations;
}

/** Holds a record to every claim. */
export function judge(record: StormRecord): Verdict {
  const counts = { ...NO_COUNTS };
  const about = (who: string, found: Violation[]): Violation[] =>
    found.map(({ claim, detail }) => ({ claim, detail: `${who}: ${detail}` }));
  const violations = record.games.flatMap((log) =>
    about(`${log.name} (${log.campaign.about.id})`, judgeGame(record, log, counts)),
  );
  for (const log of record.dailies) {
    violations.push(...about(`${log.name} (the daily run)`, dailyViolations(log)));
    counts['ranked daily tries'] += rankedTries(log).length;
    if (log.deletedAt) counts.deletions += 1;
    if (log.hasReturned) counts['daily tries after a deletion'] += 1;
  }
  return { violations, counts };
}
