import type { AutocompleteInteraction, Interaction } from 'discord.js';
import type { Logger } from 'pino';
import { commandRefusal } from '../commands/access.ts';
import { playerOf, type Services } from '../commands/command.ts';
import { COMMANDS } from '../commands/index.ts';
import { type Answerable, Responder } from '../commands/responder.ts';
import { isPastAnswering } from '../screens/discord-errors.ts';
import { noteScreen } from '../screens/notes.ts';
import { TurnFailure } from '../sessions/turn-failure.ts';
import { handleClick, UNKNOWN_CONTROL } from './clicks.ts';

const SORRY = {
  unplayed:
    'Something went wrong, and that did not go through. Your game is safe: try again, or type `/play`.',
  unshown: 'Your game is safe, but Discord would not show it. Type `/play` to see where you are.',
};

async function suggest(services: Services, interaction: AutocompleteInteraction): Promise<void> {
  const command = COMMANDS.find(({ name }) => name === interaction.commandName);
  const typed = String(interaction.options.getFocused());
  await interaction.respond((await command?.suggest?.(services, playerOf(interaction), typed)) ?? []);
}

async function answer(services: Services, responder: Responder): Promise<void> {
  const { interaction } = responder;
  const player = playerOf(interaction);
  const settings = await services.servers.settings(player.serverId);
  const studio = settings.picturesOff ? undefined : services.studio;
  const context = { ...services, studio, responder, player, settings };
  if (!interaction.isChatInputCommand()) return handleClick(context, interaction);
  const reason = await commandRefusal(context, interaction.commandName);
  if (reason) return responder.post(noteScreen({ reason }), true);
  const command = COMMANDS.find(({ name }) => name === interaction.commandName);
  return command
    ? command.run(context, interaction.options)
    : responder.post(noteScreen(UNKNOWN_CONTROL), true);
}

function isAnswerable(interaction: Interaction): interaction is Answerable {
  if (interaction.isModalSubmit()) return interaction.isFromMessage();
  return interaction.isChatInputCommand() || interaction.isMessageComponent();
}

async function answerOrApologise(services: Services, log: Logger, interaction: Answerable): Promise<void> {
  const responder = new Responder(interaction);
  try {
    await answer(services, responder);
  } catch (error) {
    const failure = error instanceof TurnFailure ? error : undefined;
    const err = failure?.cause ?? error;
    const input =
      failure?.action ?? (interaction.isChatInputCommand() ? interaction.commandName : interaction.customId);
    const facts = { err, input, runId: failure?.runId };
    if (isPastAnswering(err)) return log.warn(facts, 'Discord no longer took the answer');
    log.error(facts, 'A turn failed');
    await responder.post(noteScreen({ reason: failure?.wasStored ? SORRY.unshown : SORRY.unplayed }), true);
  } finally {
    await responder.stopWaiting();
  }
}

/** Handles one interaction, and never rejects: no player's trouble may stop the bot. */
export async function route(services: Services, log: Logger, interaction: Interaction): Promise<void> {
  try {
    if (interaction.isAutocomplete()) await suggest(services, interaction);
    else if (isAnswerable(interaction)) await answerOrApologise(services, log, interaction);
  } catch (error) {
    log.warn({ err: error }, 'An interaction went unanswered');
  }
}
