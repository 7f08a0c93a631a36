import {
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayInteractionCreateDispatchData,
  type Interaction,
  Status,
} from 'discord.js';

/** discord.js has no public way to turn a packet into an interaction. */
interface Internals {
  actions: { InteractionCreate: { handle(data: GatewayInteractionCreateDispatchData): void } };
}

/**
 * Hears each interaction as it arrives. discord.js would hold them back until its last shard is ready, which
 * takes five seconds a shard, while Discord waits three for an answer.
 */
export function hearInteractions(client: Client, hear: (interaction: Interaction) => void): void {
  const heardEarly = new Set<string>();
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (data: GatewayInteractionCreateDispatchData) => {
    if (client.ws.status === Status.Ready) return;
    (client as unknown as Internals).actions.InteractionCreate.handle(data);
    heardEarly.add(data.id);
  });
  client.on(Events.InteractionCreate, (interaction) => {
    if (!heardEarly.delete(interaction.id)) hear(interaction);
  });
}
