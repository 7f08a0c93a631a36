import type { LoadedRun } from '../../runs/loaded-run.ts';
import { choicesOf, riddleKeyOf } from '../../runs/loaded-run.ts';
import type { Action } from '../../runs/run.ts';
import { actionOf } from '../../runs/run.ts';
import { actionId, readInteger } from '../../ui/button-ids.ts';
import type { Click } from '../../ui/discord.ts';
import { UNKNOWN_CONTROL } from '../../ui/notes.ts';
import type { Context } from '../feature.ts';
import { refuse } from '../feature.ts';
import { LOOK, playTurn } from '../play-turn.ts';
import { runRefusal } from '../settings/access.ts';
import { TEXT_FIELD, textBox } from './text-box.ts';

/** The run behind a button, or nothing if it is not this player's to press now. A shared run's buttons do not age. */
async function liveRun(context: Context, runId: string, revision: number): Promise<LoadedRun | undefined> {
  const { player, runs } = context;
  const run = (await runRefusal(context, runId)) ? undefined : await runs.find(runId);
  if (!run || !runs.mayPlay(run, player)) return undefined;
  const isCurrent = run.progress.revision === revision && runs.dueAt(run) > Date.now();
  return isCurrent || runs.kindOf(run).isShared ? runs.load(run) : undefined;
}

/** Says whether the box opened. */
async function openTextBox(
  context: Context,
  runId: string,
  revision: number,
  choiceId: string,
): Promise<boolean> {
  const loaded = await liveRun(context, runId, revision);
  const question = choicesOf(loaded).find(({ id }) => id === choiceId);
  if (!loaded || (choiceId && !question)) return false;
  const boxId = actionId(loaded.run, actionOf('box', choiceId, riddleKeyOf(loaded)));
  return context.responder.openBox(textBox(boxId, question));
}

/** Any button, list or text box on a run's screen. */
export async function pressRunButton(context: Context, click: Click, parts: string[]): Promise<void> {
  const [runId = '', revisionText, verb = '', ...args] = parts;
  const revision = readInteger(revisionText);
  if (revision === undefined) return refuse(context, UNKNOWN_CONTROL);
  const play = (action: Action, riddleKey?: string): Promise<void> =>
    playTurn(context, runId, action, { over: click, revision, riddleKey });
  if (verb === 'pick') return play(actionOf('choose', click.isStringSelectMenu() ? click.values[0] : ''));
  if (verb !== 'box') return play({ verb, args });

  const [choiceId = '', riddleKey] = args;
  if (click.isModalSubmit()) {
    const typed = click.fields.getTextInputValue(TEXT_FIELD);
    return play({ ...(choiceId ? actionOf('choose', choiceId) : actionOf('type')), text: typed }, riddleKey);
  }
  // The ordinary turn knows what to tell a stranger or a stale click.
  if (!(await openTextBox(context, runId, revision, choiceId))) await play(LOOK);
}
