import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { noteScreen } from '../../ui/notes.ts';
import type { Command, Context, Options } from '../feature.ts';
import { deletionScreen, exportScreen } from './screens.ts';

const FILE_NAME = 'gatebound-data.json';
const DELETED =
  'Deleted. Gatebound keeps nothing about you now, until you play again. If you have had today’s daily run, a hash with no name remembers that until 00:00 UTC.';

async function sendExport({ lobby, player, responder }: Context): Promise<void> {
  const data = Buffer.from(await lobby.exportOf(player.userId));
  const upload =
    data.length > responder.interaction.attachmentSizeLimit
      ? { name: `${FILE_NAME}.gz`, data: await promisify(gzip)(data) }
      : { name: FILE_NAME, data };
  await responder.post(exportScreen(upload.name), true, upload);
}

export async function answerDeletion(context: Context, isConfirmed: boolean): Promise<void> {
  const { lobby, names, player, responder, sessions } = context;
  if (!isConfirmed) return responder.update(noteScreen({ reason: 'Nothing was deleted.', tone: 'done' }));
  const partyMessages = await lobby.forget(player.userId);
  names.forget(player.userId);
  await responder.update(noteScreen({ reason: DELETED, tone: 'done' }));
  for (const screens of partyMessages) await sessions.removeMessage(screens);
}

export const privacy: Command = {
  name: 'privacy',
  define: (builder) =>
    builder
      .setDescription('What Gatebound keeps about you')
      .addSubcommand((command) =>
        command.setName('export').setDescription('Get a file of all that is kept about you'),
      )
      .addSubcommand((command) =>
        command.setName('delete').setDescription('Delete all that is kept about you, in every server'),
      ),
  run: (context: Context, options: Options): Promise<void> =>
    options.getSubcommand() === 'export'
      ? sendExport(context)
      : context.responder.post(deletionScreen(context.player.userId), true),
};
