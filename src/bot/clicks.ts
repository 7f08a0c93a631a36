import { runRefusal } from '../commands/access.ts';
import { boardScreen } from '../commands/boards.ts';
import type { Context } from '../commands/command.ts';
import { playDaily } from '../commands/daily.ts';
import { startOrResume } from '../commands/play.ts';
import { answerDeletion } from '../commands/privacy.ts';
import type { Click } from '../commands/responder.ts';
import { pressSetting } from '../commands/settings.ts';
import { visitRun } from '../commands/visits.ts';
import { readCustomId, type Target } from '../screens/custom-ids.ts';
import { noteScreen } from '../screens/notes.ts';
import { readSettingsId } from '../screens/settings-ids.ts';
import { TEXT_FIELD, textBox } from '../screens/text-box.ts';
import type { Action } from '../sessions/visit.ts';

export const UNKNOWN_CONTROL = { reason: 'That does not work any more. Type `/play` to carry on.' };

async function pressRunControl(
  context: Context,
  click: Click,
  target: Target & { kind: 'run' },
): Promise<void> {
  const { runId, revision, control } = target;
  const act = (action: Action): Promise<void> => visitRun(context, runId, action, { over: click, revision });
  if (control.type === 'pick')
    return act({ type: 'choose', id: (click.isStringSelectMenu() && click.values[0]) || '' });
  if (control.type !== 'box') return act(control);

  const { choiceId } = control;
  if (click.isModalSubmit()) {
    const text = click.fields.getTextInputValue(TEXT_FIELD);
    return act(choiceId ? { type: 'choose', id: choiceId, text } : { type: 'type', text });
  }
  const refusal = await runRefusal(context, runId, { type: 'look' });
  const choices = refusal ? undefined : await context.lobby.liveChoices(context.player, runId, revision);
  const question = choices?.find(({ id }) => id === choiceId);
  if (choices && (await context.responder.openBox(textBox(click.customId, question)))) return;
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
  const campaign = catalog.find(target?.campaignId);
  if (!target || !campaign) return responder.post(noteScreen(UNKNOWN_CONTROL), true);
  if (campaign === catalog.daily) return playDaily(context);
  return isOwn
    ? startOrResume(context, campaign, target, { over: click })
    : startOrResume(context, campaign, {}, {});
}
