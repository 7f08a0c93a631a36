import { MessageFlags } from 'discord.js';
import type { Database } from '../../db/tables.ts';
import { recordName } from '../../runs/scores.ts';
import type { Click } from '../../ui/discord.ts';
import { UNKNOWN_CONTROL } from '../../ui/notes.ts';
import type { Context } from '../feature.ts';
import { refuse } from '../feature.ts';
import { openGame } from '../play/open-game.ts';
import { handleOf } from '../play-turn.ts';
import { challenge, whyNoDuels } from './challenge.ts';
import type { Duel } from './duel.ts';
import { DUEL_MS, duellistOf, duelQueues, isChallenger, opponentOf } from './duel.ts';
import { duelKind, GONE } from './kind.ts';
import { closeDuel, currentDuel } from './outcome.ts';
import { ownDuels } from './own-duels.ts';
import { findDuel, updateDuel } from './queries.ts';
import type { DuelVerb } from './screens.ts';
import { duelScreen, ERASED, nameOf } from './screens.ts';

const VERBS: DuelVerb[] = ['accept', 'decline', 'play', 'refresh', 'rematch'];

function whyNot(context: Context, duel: Duel, verb: DuelVerb): string | undefined {
  const { userId } = context.player;
  if (duel.status === 'erased') return ERASED;
  if (verb === 'refresh') return undefined;
  if (!duellistOf(duel, userId)) return 'That duel is between two other members. `/duel` starts your own.';
  if (verb !== 'accept' && verb !== 'decline') return undefined;
  if (duel.status === 'accepted') return 'This duel has been accepted already. **Play my descent** opens it.';
  // A lapsed challenge may have been out of reach until this click, which can show it as it is.
  if (duel.status !== 'challenged')
    return duel.status === 'lapsed' ? undefined : 'This challenge has been answered already.';
  if (verb === 'decline') return undefined;
  return isChallenger(duel, userId)
    ? `Only ${nameOf(opponentOf(duel, userId))} can accept your challenge. **Decline** withdraws it.`
    : whyNoDuels(context);
}

async function answer({ player }: Context, trx: Database, duel: Duel, verb: DuelVerb): Promise<void> {
  if (verb === 'decline')
    await closeDuel(trx, duel.id, isChallenger(duel, player.userId) ? 'withdrawn' : 'declined');
  if (verb !== 'accept') return;
  await recordName(trx, player.serverId, player.userId, player.name);
  await updateDuel(trx, duel.id, { status: 'accepted', due_at: Date.now() + DUEL_MS, redraw_at: Date.now() });
}

/** Stores what the press changes, and gives the duel as it then is or the reason for a refusal. */
function applyPress(context: Context, id: string, verb: DuelVerb): Promise<Duel | string> {
  return context.db.transaction().execute(async (trx) => {
    const duel = await currentDuel(trx, id);
    if (duel?.serverId !== context.player.serverId) return GONE;
    const refusal = whyNot(context, duel, verb);
    if (refusal) return refusal;
    if (duel.status === 'challenged') await answer(context, trx, duel, verb);
    return (await findDuel(trx, id)) as Duel;
  });
}

/** Answering on the public message also gives a fresh token for it, which a place without the bot depends on. */
async function showOnClicked(context: Context, click: Click, duel: Duel): Promise<void> {
  const { db, responder } = context;
  if (click.message.flags.has(MessageFlags.Ephemeral)) return responder.update(await ownDuels(context));
  const handles = [handleOf(context, { over: click })];
  await responder.update(duelScreen({ ...duel, handles }));
  await updateDuel(db, duel.id, { screens: JSON.stringify(handles) });
}

export async function pressDuelButton(
  context: Context,
  click: Click,
  [named, id = '']: string[],
): Promise<void> {
  const verb = VERBS.find((known) => known === named);
  if (!verb) return refuse(context, UNKNOWN_CONTROL);
  const duel = await duelQueues.run(id, async () => {
    const pressed = await applyPress(context, id, verb);
    if (typeof pressed !== 'string' && verb !== 'rematch') await showOnClicked(context, click, pressed);
    return pressed;
  });
  if (typeof duel === 'string') return refuse(context, duel);
  const opponent = opponentOf(duel, context.player.userId);
  if (verb === 'rematch' && opponent) return challenge(context, opponent);
  if (verb !== 'refresh' && duel.status === 'accepted')
    await openGame(context, { campaignId: duel.campaignId, kind: duelKind.name, key: duel.id });
}
