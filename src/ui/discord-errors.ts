import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';

export function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(error.code as RESTJSONErrorCodes);
}

/** The interaction has run out or has had its answer, so a further one would only be refused. */
export function isPastAnswering(error: unknown): boolean {
  return hasCode(
    error,
    RESTJSONErrorCodes.UnknownInteraction,
    RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  );
}
