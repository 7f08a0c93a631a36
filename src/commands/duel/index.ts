import { nicknameOf } from '../../ui/discord.ts';
import type { Command, Context, Feature, Options } from '../feature.ts';
import { refuse } from '../feature.ts';
import { duelProfileText } from './awards.ts';
import { duelBoard } from './board.ts';
import { pressDuelButton } from './buttons.ts';
import { challenge } from './challenge.ts';
import { duelKind } from './kind.ts';
import { ownDuels, pressChallengesSwitch } from './own-duels.ts';
import { exportDuels, leaveDuels } from './personal-data.ts';
import { sweepDuels } from './sweep.ts';

const duelCommand: Command = {
  name: 'duel',
  define: (builder) =>
    builder
      .setDescription('Challenge a member to one descent: the same for both, and the higher score wins')
      .addUserOption((option) =>
        option.setName('opponent').setDescription('Leave this out to see your duels or turn challenges off'),
      ),
  async run(context: Context, options: Options): Promise<void> {
    const { responder } = context;
    const user = options.getUser('opponent');
    if (!user) return responder.post(await ownDuels(context), true);
    if (user.bot) return refuse(context, 'A bot cannot duel. Choose a member.');
    const member = options.getMember('opponent');
    if (responder.interaction.inGuild() && !member) return refuse(context, 'They are not in this server.');
    return challenge(context, { userId: user.id, name: nicknameOf(member) ?? user.displayName });
  },
  // A challenge checks the channel itself, and turning challenges off works everywhere.
  ignoresChannels: 'always',
};

/** Two members play one fresh descent, each in private. */
export const duelFeature: Feature = {
  commands: [duelCommand],
  buttons: { duel: pressDuelButton, challenges: pressChallengesSwitch },
  kinds: [duelKind],
  boards: [duelBoard],
  data: {
    byUser: { duellists: 'user_id', challenges_off: 'user_id' },
    byServer: ['duels'],
    export: exportDuels,
    beforeErasing: leaveDuels,
  },
  profileLine: duelProfileText,
  start: sweepDuels,
};
