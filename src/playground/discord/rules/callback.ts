import { InteractionResponseType as Callback, InteractionType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { choiceList } from './commands.ts';
import { messageBody } from './message.ts';
import { modalBody } from './modal.ts';

const deferral = z
  .strictObject({
    flags: z.literal([0, MessageFlags.Ephemeral], 'A deferral takes only the EPHEMERAL flag').nullish(),
  })
  .nullish();

export const callbackBody = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(Callback.ChannelMessageWithSource), data: messageBody }),
  z.strictObject({ type: z.literal(Callback.DeferredChannelMessageWithSource), data: deferral }),
  z.strictObject({ type: z.literal(Callback.DeferredMessageUpdate), data: deferral }),
  z.strictObject({ type: z.literal(Callback.UpdateMessage), data: messageBody.nullish() }),
  z.strictObject({
    type: z.literal(Callback.ApplicationCommandAutocompleteResult),
    data: z.strictObject({ choices: choiceList }),
  }),
  z.strictObject({ type: z.literal(Callback.Modal), data: modalBody }),
  z.strictObject({ type: z.literal(Callback.LaunchActivity) }),
]);
export type CallbackBody = z.output<typeof callbackBody>;

export function fittingCallbacks(interaction: InteractionType, comesFromMessage: boolean): Callback[] {
  if (interaction === InteractionType.ApplicationCommandAutocomplete) {
    return [Callback.ApplicationCommandAutocompleteResult];
  }
  return [
    Callback.ChannelMessageWithSource,
    Callback.DeferredChannelMessageWithSource,
    ...(comesFromMessage ? [Callback.DeferredMessageUpdate, Callback.UpdateMessage] : []),
    ...(interaction === InteractionType.ModalSubmit ? [] : [Callback.Modal]),
    Callback.LaunchActivity,
  ];
}
