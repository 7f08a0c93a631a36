import {
  type AnySelectMenuInteraction,
  type BaseMessageOptions,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
} from 'discord.js';
import type { Upload } from '../screens/illustrate.ts';
import type { Screen } from '../screens/parts.ts';

export type Click = ButtonInteraction | AnySelectMenuInteraction | ModalMessageModalSubmitInteraction;
export type Answerable = ChatInputCommandInteraction | Click;

/** Discord allows three seconds, and the deferral itself has to travel. */
const DEFER_AFTER_MS = 2000;

export const NO_PINGS = { parse: [] };

function messageOf(
  screen: Screen,
  upload?: Upload,
  isPrivate = false,
): BaseMessageOptions & { flags: number } {
  const flags = MessageFlags.IsComponentsV2 | (isPrivate ? MessageFlags.Ephemeral : 0);
  const files = upload ? [{ name: upload.name, attachment: upload.data }] : [];
  return { components: screen, flags, files, allowedMentions: NO_PINGS };
}

/** Answers one interaction with one request, and defers first only if the answer is slow to come. */
export class Responder {
  readonly interaction: Answerable;
  /** A deferral fixes who sees the reply. Until a command knows better, only the player does. */
  expectsPrivate = true;
  private readonly timer: NodeJS.Timeout;
  private deferral?: Promise<unknown>;

  constructor(interaction: Answerable) {
    this.interaction = interaction;
    this.timer = setTimeout(() => this.defer(), DEFER_AFTER_MS);
  }

  /** Sends a new message. */
  async post(screen: Screen, isPrivate: boolean, upload?: Upload): Promise<void> {
    const { interaction } = this;
    await this.stopWaiting();
    if (interaction.deferred && interaction.isChatInputCommand()) {
      if (interaction.ephemeral || !isPrivate) {
        await interaction.editReply(messageOf(screen, upload));
        return;
      }
      // A reply that was deferred in public cannot be made private, so it gives way to one that is.
      await interaction.deleteReply();
    }
    if (interaction.deferred || interaction.replied)
      await interaction.followUp(messageOf(screen, upload, isPrivate));
    else await interaction.reply(messageOf(screen, upload, isPrivate));
  }

  /** Replaces the message that was clicked. */
  async update(screen: Screen, upload?: Upload): Promise<void> {
    const interaction = this.interaction as Click;
    await this.stopWaiting();
    // Naming no attachment drops the last turn's picture; an upload adds itself.
    const message = { ...messageOf(screen, upload), attachments: [] };
    await (interaction.deferred ? interaction.editReply(message) : interaction.update(message));
  }

  async stopWaiting(): Promise<void> {
    clearTimeout(this.timer);
    await this.deferral;
  }

  private defer(): void {
    const { interaction } = this;
    const deferring = interaction.isChatInputCommand()
      ? interaction.deferReply(this.expectsPrivate ? { flags: MessageFlags.Ephemeral } : {})
      : interaction.deferUpdate();
    // If this failed, the answer itself will fail too and be reported.
    this.deferral = Promise.allSettled([deferring]);
  }
}
