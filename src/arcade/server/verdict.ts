import type { ArcadeLevel } from '../../game/arcade/level.ts';
import { type InputLog, isCurrent, parseLog } from '../../game/arcade/log.ts';
import { replay } from '../../game/arcade/replay.ts';
import { MAX_TICKS } from '../../game/arcade/units.ts';
import type { LevelRef, RefusalCause, Result } from '../protocol.ts';
import { keysHash, Path } from './fingerprints.ts';

export interface JudgedLevel {
  gameId: string;
  level: ArcadeLevel;
  shippedLogs: string[];
}

export interface ReplayTask extends LevelRef {
  log: string;
  /** As many as could have been played since the ticket. */
  mostTicks: number;
}

export interface Win {
  result: Result;
  isAssisted: boolean;
  keysHash: string;
  pathHash: string;
}

export type Verdict = Win | { refusal: RefusalCause };

function winOf({ gameId, level }: JudgedLevel, log: InputLog): Win | undefined {
  const path = new Path(level.start);
  const { outcome, ticks, score, hasSecret, isAssisted } = replay(level, log, (hero) => path.add(hero));
  if (outcome !== 'won') return undefined;
  const levelKey = `${gameId} ${level.id}`;
  return {
    result: { ticks, score, hasSecret },
    isAssisted,
    keysHash: keysHash(levelKey, log.keys.subarray(0, ticks)),
    pathHash: path.hash(levelKey),
  };
}

/** The parser refuses a log that is too long as it does a damaged one, and a player should hear which it was. */
function isTooLong(text: string): boolean {
  const counts = text.slice(text.lastIndexOf('.')).match(/\d+/g) ?? [];
  return counts.reduce((ticks, count) => ticks + Number(count), 0) > MAX_TICKS;
}

/** Decides all about a log that needs no database. */
export class Judge {
  private readonly levels: JudgedLevel[];
  private readonly shippedWins = new Map<JudgedLevel, Win[]>();

  constructor(levels: JudgedLevel[]) {
    this.levels = levels;
  }

  verdictOn({ gameId, levelId, log: text, mostTicks }: ReplayTask): Verdict {
    const judged = this.levels.find((known) => known.gameId === gameId && known.level.id === levelId);
    if (!judged) return { refusal: 'not-found' };
    const log = parseLog(text);
    if (!log) return { refusal: isTooLong(text) ? 'too-long' : 'malformed' };
    if (!isCurrent(judged.level, log)) return { refusal: 'outdated' };
    if (log.keys.length > mostTicks) return { refusal: 'too-early' };
    const win = winOf(judged, log);
    if (!win) return { refusal: 'not-won' };
    const isCopy = this.shippedWinsOf(judged).some(
      (shipped) => shipped.keysHash === win.keysHash || shipped.pathHash === win.pathHash,
    );
    return isCopy ? { refusal: 'copied' } : win;
  }

  private shippedWinsOf(judged: JudgedLevel): Win[] {
    const wins =
      this.shippedWins.get(judged) ??
      judged.shippedLogs.map((text) => parseLog(text)).flatMap((log) => (log && winOf(judged, log)) ?? []);
    this.shippedWins.set(judged, wins);
    return wins;
  }
}
