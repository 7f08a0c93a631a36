import { workerData } from 'node:worker_threads';
import { Judge, type JudgedLevel, type ReplayTask, type Verdict } from './verdict.ts';

const judge = new Judge(workerData as JudgedLevel[]);

/** Runs in a worker thread, so that no chat click waits for a replay. */
export default function replayTask(task: ReplayTask): Verdict {
  return judge.verdictOn(task);
}
