import { InteractionResponseType as Callback, InteractionType, MessageFlags, MessageType } from 'discord.js';
import type { Activities } from './activities.ts';
import { invalidForm, parseForm, refusal } from './errors.ts';
import type { Interaction } from './interaction-tokens.ts';
import type { Envelope } from './message-snapshot.ts';
import type { MessageStore } from './message-store.ts';
import type { Message, Submission, Upload, User } from './model.ts';
import { botPayload, userPayload } from './payloads.ts';
import type { PendingAnswers } from './pending-answers.ts';
import { type CallbackBody, callbackBody, fittingCallbacks } from './rules/callback.ts';
import { fillInIds, flatten } from './rules/component-tree.ts';
import { INTERACTION_MENTIONS } from './rules/mentions.ts';
import { type MessageBody, messageBody } from './rules/message.ts';
import type { WallClock } from './wall-clock.ts';

const MAX_USER_INSTALL_FOLLOW_UPS = 5;

type ResponsesOptions = {
  activities: Activities;
  bot: User;
  clock: WallClock;
  messages: MessageStore;
  answers: PendingAnswers;
  deferredWaitMs: number;
};

function flagsFor({ forcesEphemeral }: Interaction, requested?: number | null): number {
  return (requested ?? 0) | (forcesEphemeral ? MessageFlags.Ephemeral : 0);
}

/** What a bot can do with an interaction's token. */
export class Responses {
  readonly #options: ResponsesOptions;

  constructor(options: ResponsesOptions) {
    this.#options = options;
  }

  /** Returns the message made or changed, if any. A refused callback does not use up the acknowledgement. */
  acknowledge(interaction: Interaction, { body, uploads }: Submission): Message | undefined {
    const callback = parseForm(callbackBody, body);
    const fitting = fittingCallbacks(interaction.type, interaction.sourceId !== undefined);
    if (!fitting.includes(callback.type)) {
      const message = `Value must be one of {${fitting.join(', ')}}`;
      throw invalidForm([{ path: ['type'], code: 'BASE_TYPE_CHOICES', message }]);
    }
    const message = this.#apply(interaction, callback, uploads);
    interaction.acknowledgedWith = callback.type;
    interaction.originalId =
      callback.type === Callback.DeferredMessageUpdate ? interaction.sourceId : message?.id;
    return message;
  }

  /** A token reaches its original message and its own follow-ups, and nothing else. */
  find(interaction: Interaction, reference: string): Message {
    const id = reference === '@original' ? interaction.originalId : reference;
    const message = id === undefined ? undefined : this.#options.messages.find(id);
    const isOwn = id === interaction.originalId || message?.interaction_metadata?.id === interaction.id;
    if (!message || !isOwn) throw refusal('unknownMessage');
    return message;
  }

  edit(interaction: Interaction, reference: string, { body, uploads }: Submission): Message {
    const { messages, answers } = this.#options;
    const { id } = this.find(interaction, reference);
    const edit = { body: parseForm(messageBody, body), uploads, defaultMentions: INTERACTION_MENTIONS };
    const message = messages.edit(id, edit);
    if (id === interaction.sourceId) answers.updated(interaction.id, message);
    else answers.settle(interaction.id, { kind: 'message', message });
    return message;
  }

  followUp(interaction: Interaction, submission: Submission): Message {
    const { messages } = this.#options;
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) throw refusal('unknownWebhook');
    // The first follow-up to a deferred reply fills its placeholder, and so inherits its visibility.
    const original = messages.find(interaction.originalId ?? '');
    if (original && original.flags & MessageFlags.Loading)
      return this.edit(interaction, original.id, submission);

    if (!interaction.owners[0] && interaction.followUps >= MAX_USER_INSTALL_FOLLOW_UPS)
      throw refusal('tooManyFollowUps');
    const message = this.#reply(interaction, parseForm(messageBody, submission.body), submission.uploads);
    interaction.followUps += 1;
    return message;
  }

  #reply(interaction: Interaction, body: MessageBody, uploads: Upload[]): Message {
    const { messages, answers } = this.#options;
    const flags = flagsFor(interaction, body.flags);
    const message = messages.create(this.#envelope(interaction), { ...body, flags }, uploads);
    answers.settle(interaction.id, { kind: 'message', message });
    return message;
  }

  #apply(interaction: Interaction, callback: CallbackBody, uploads: Upload[]): Message | undefined {
    const { activities, messages, answers, clock, deferredWaitMs } = this.#options;
    const { id, sourceId = '' } = interaction;
    switch (callback.type) {
      case Callback.ChannelMessageWithSource:
        return this.#reply(interaction, callback.data, uploads);
      case Callback.UpdateMessage: {
        const body = callback.data ?? {};
        const edit = { body, uploads, defaultMentions: INTERACTION_MENTIONS, isUpdateCallback: true };
        const message = messages.edit(sourceId, edit);
        answers.updated(id, message);
        return message;
      }
      case Callback.DeferredChannelMessageWithSource:
        answers.defer(id, clock.now() + deferredWaitMs);
        return messages.createLoading(
          this.#envelope(interaction),
          flagsFor(interaction, callback.data?.flags),
        );
      case Callback.DeferredMessageUpdate:
        answers.defer(id, clock.now() + deferredWaitMs);
        return undefined;
      case Callback.ApplicationCommandAutocompleteResult:
        answers.settle(id, { kind: 'choices', choices: callback.data.choices });
        return undefined;
      case Callback.LaunchActivity: {
        if (!activities.isEnabled) throw refusal('noActivity');
        const instance = activities.join(interaction.seat);
        interaction.instanceId = instance.id;
        answers.settle(id, { kind: 'activity', instance });
        return undefined;
      }
      case Callback.Modal:
        fillInIds(flatten(callback.data.components));
        answers.settle(id, { kind: 'modal', modal: { ...callback.data, message: messages.find(sourceId) } });
        return undefined;
    }
  }

  #envelope({ id, type, seat, owners }: Interaction): Envelope {
    const { bot, clock } = this.#options;
    return {
      id: clock.nextId(),
      channel_id: seat.channel.id,
      type: type === InteractionType.ApplicationCommand ? MessageType.ChatInputCommand : MessageType.Reply,
      author: botPayload(bot),
      timestamp: new Date(clock.now()).toISOString(),
      application_id: bot.id,
      webhook_id: bot.id,
      interaction_metadata: {
        id,
        type,
        user: userPayload(seat.user),
        authorizing_integration_owners: owners,
      } as Envelope['interaction_metadata'],
    };
  }
}
