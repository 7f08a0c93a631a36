import { MessageFlags } from 'discord.js';
import { Hono } from 'hono';
import { refusal } from '../errors.ts';
import type { Interaction } from '../interaction-tokens.ts';
import { onTheWire } from '../message-snapshot.ts';
import { isEphemeral } from '../message-store.ts';
import type { Message } from '../model.ts';
import type { World } from '../world.ts';
import type { RestEnv } from './pipeline.ts';

const MESSAGE_ROUTE = '/webhooks/:application/:token/messages/:message';

/** The routes that an interaction's token opens. They need no bot token. */
export function tokenRoutes({ tokens, responses, messages, directory }: World): Hono<RestEnv> {
  function interactionFor({ application, token }: { application: string; token: string }): Interaction {
    if (application !== directory.bot.id) throw refusal('unknownWebhook');
    return tokens.forWebhook(token);
  }

  return new Hono<RestEnv>()
    .post('/interactions/:id/:token/callback', (context) => {
      const interaction = tokens.forCallback(context.req.param('id'), context.req.param('token'));
      const message = responses.acknowledge(interaction, context.var.submission);
      if (context.req.query('with_response') !== 'true') return context.body(null, 204);
      return context.json(callbackResult(interaction, message));
    })
    .post('/webhooks/:application/:token', (context) => {
      const interaction = interactionFor(context.req.param());
      return context.json(onTheWire(responses.followUp(interaction, context.var.submission)));
    })
    .get(MESSAGE_ROUTE, (context) => {
      const params = context.req.param();
      return context.json(onTheWire(responses.find(interactionFor(params), params.message)));
    })
    .patch(MESSAGE_ROUTE, (context) => {
      const params = context.req.param();
      return context.json(
        onTheWire(responses.edit(interactionFor(params), params.message, context.var.submission)),
      );
    })
    .delete(MESSAGE_ROUTE, (context) => {
      const params = context.req.param();
      messages.delete(responses.find(interactionFor(params), params.message).id);
      return context.body(null, 204);
    });
}

function callbackResult(interaction: Interaction, message: Message | undefined): object {
  const { id, type, acknowledgedWith, instanceId } = interaction;
  if (instanceId) {
    return {
      interaction: { id, type, activity_instance_id: instanceId },
      resource: { type: acknowledgedWith, activity_instance: { id: instanceId } },
    };
  }
  if (!message) return { interaction: { id, type }, resource: { type: acknowledgedWith } };
  return {
    interaction: {
      id,
      type,
      response_message_id: message.id,
      response_message_loading: (message.flags & MessageFlags.Loading) !== 0,
      response_message_ephemeral: isEphemeral(message),
    },
    resource: { type: acknowledgedWith, message: onTheWire(message) },
  };
}
