import type { Command, Context, Options } from '../feature.ts';
import { profileScreen } from './screen.ts';

export const profile: Command = {
  name: 'profile',
  define: (builder) =>
    builder
      .setDescription('Best scores, endings, streak and achievements in this server')
      .addUserOption((option) => option.setName('user').setDescription('Whose; by default your own')),
  async run({ lobby, player, responder }: Context, options: Options): Promise<void> {
    responder.expectsPrivate = false;
    const user = options.getUser('user');
    const member = options.getMember('user');
    const nickname = member && ('nickname' in member ? member.nickname : member.nick);
    const name = user && user.id !== player.userId ? (nickname ?? user.displayName) : player.name;
    await responder.post(
      profileScreen(name, await lobby.profile(player.serverId, user?.id ?? player.userId)),
      false,
    );
  },
};
