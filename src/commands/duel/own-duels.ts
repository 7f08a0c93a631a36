import { readFlag } from '../../ui/button-ids.ts';
import type { Screen } from '../../ui/components.ts';
import type { Click } from '../../ui/discord.ts';
import type { Context } from '../feature.ts';
import { isOpen } from './duel.ts';
import { duelsOf, setTakesChallenges, takesChallenges } from './queries.ts';
import { ownDuelsScreen } from './screens.ts';

export async function ownDuels({ db, player: { serverId, userId } }: Context): Promise<Screen> {
  const open = (await duelsOf(db, serverId, userId)).filter(isOpen);
  return ownDuelsScreen(open, userId, await takesChallenges(db, userId));
}

export async function pressChallengesSwitch(
  context: Context,
  _click: Click,
  [isOn]: string[],
): Promise<void> {
  await setTakesChallenges(context.db, context.player.userId, readFlag(isOn) ?? true);
  await context.responder.update(await ownDuels(context));
}
