import { boardScreen } from '../commands/boards.ts';
import type { Context } from '../commands/feature.ts';
import { TEXT_FIELD, textBox } from '../commands/moves/text-box.ts';
import { openGame, playTurn } from '../commands/play/open-game.ts';
import { answerDeletion } from '../commands/privacy/index.ts';
import { runRefusal } from '../commands/settings/access.ts';
import { readSettingsId } from '../commands/settings/ids.ts';
import { pressSetting } from '../commands/settings/index.ts';
import type { Action } from '../runs/request.ts';
import { riddleKeyOf } from '../sessions/questions.ts';
import { controlId, readCustomId, type Target } from '../ui/button-ids.ts';
import { noteScreen } from '../ui/notes.ts';
import type { Click } from './responder.ts';

export const UNKNOWN_CONTROL = { reason: 'That does not work any more. Type `/play` to carry on.' };

async function pressRunControl(
  context: Context,
  click: Click,
  target: Target & { kind: 'run' },
): Promise<void> {
  const { runId, revision, control } = target;
  const act = (action: Action, riddleKey?: string): Promise<void> =>
    playTurn(context, runId, action, { over: click, revision, riddleKey });
  if (control.type === 'pick')
    return act({ type: 'choose', id: (click.isStringSelectMenu() && click.values[0]) || '' });
  if (control.type !== 'box') return act(control);

  const { choiceId } = control;
  if (click.isModalSubmit()) {
    const text = click.fields.getTextInputValue(TEXT_FIELD);
    return act(choiceId ? { type: 'choose', id: choiceId, text } : { type: 'type', text }, control.riddleKey);
  }
  const refusal = await runRefusal(context, runId, { type: 'look' });
  const run = refusal ? undefined : await context.lobby.liveRun(context.player, runId, revision);
  const choices = context.lobby.choicesIn(run);
  const question = choices.find(({ id }) => id === choiceId);
  if (run && (question || !choiceId)) {
    const boxId = controlId(run, { type: 'box', choiceId, riddleKey: riddleKeyOf(choices) });
    if (await context.responder.openBox(textBox(boxId, question))) return;
  }
  // The ordinary turn knows what to tell a stranger or a stale click.
  return act({ type: 'look' });
}

export async function handleClick(context: Context, click: Click): Promise<void> {
  const { catalog, player, responder } = context;
  const setting = readSettingsId(click.customId);
  if (setting) return pressSetting(context, click, setting);
  const target = readCustomId(click.customId);
  if (target?.kind === 'run') return pressRunControl(context, click, target);

  const isOwn = target?.askerId === player.userId;
  if (target?.kind === 'privacy') {
    return isOwn
      ? answerDeletion(context, target.isConfirmed)
      : responder.post(noteScreen(UNKNOWN_CONTROL), true);
  }
  if (target?.kind === 'board') {
    const screen = await boardScreen(context, target.query);
    return isOwn ? responder.update(screen) : responder.post(screen, true);
  }
  const campaignId = click.isStringSelectMenu() ? click.values[0] : target?.campaignId;
  if (!target || !campaignId || !catalog.find(campaignId))
    return responder.post(noteScreen(UNKNOWN_CONTROL), true);
  return isOwn ? openGame(context, { ...target, campaignId }, click) : openGame(context, { campaignId });
}
