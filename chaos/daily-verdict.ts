import type { Violation } from './claims.ts';
import { type DailyLog, findSetback, type Screen } from './record.ts';

const DAY_MS = 86_400_000;

/** The first screen of each run that was shown as ranked. */
export function rankedTries({ screens }: DailyLog): Screen[] {
  const ranked = screens.filter(({ text }) => !text.includes('unranked'));
  return ranked.filter((screen) => screen === ranked.find(({ runId }) => runId === screen.runId));
}

function* tryViolations(log: DailyLog): Generator<Violation> {
  const days = rankedTries(log).map(({ at }) => Math.floor(at / DAY_MS));
  if (new Set(days).size < days.length) yield { claim: 'daily', detail: 'had two ranked tries in one day' };
  const setback = findSetback(
    log.screens,
    (answer, earlier) => answer.runId === earlier.runId && answer.revision < earlier.revision,
  );
  if (setback) yield { claim: 'lost', detail: `the run went back to revision ${setback.answer.revision}` };
}

function* storageViolations(log: DailyLog): Generator<Violation> {
  const { screens, deletedAt = 0, storedRuns, storedIn } = log;
  const deleted = new Set(screens.filter(({ at }) => at < deletedAt).map(({ runId }) => runId));
  const isStored = ({ runId, revision }: Screen): boolean =>
    storedRuns.some((run) => run.id === runId && run.revision >= revision);
  if (screens.some((screen) => !deleted.has(screen.runId) && !isStored(screen)))
    yield { claim: 'lost', detail: 'the stored run is behind one that was shown' };
  const isShownAgain = screens.some(({ runId, askedAt = -1 }) => deleted.has(runId) && askedAt >= deletedAt);
  if (isShownAgain || storedRuns.some(({ id }) => deleted.has(id)))
    yield { claim: 'deletion', detail: 'a deleted run came back' };
  if (deletedAt && !log.hasReturned && storedIn.length > 0)
    yield { claim: 'deletion', detail: `their id is still in ${storedIn.join(', ')}` };
}

export function dailyViolations(log: DailyLog): Violation[] {
  return [...tryViolations(log), ...storageViolations(log)];
}
