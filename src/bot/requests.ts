import { randomUUID } from 'node:crypto';
import { MessageFlags, type RESTPatchAPIChannelMessageJSONBody, type RequestData } from 'discord.js';
import type { Screen } from '../ui/components.ts';
import type { Upload } from '../ui/discord.ts';

export const NO_PINGS = { parse: [] };
const BOUNDARY = randomUUID();

/** Puts a screen in a message's place. Only the upload is named, which drops the last turn's picture. */
export function editOf(components: Screen, upload?: Upload): RESTPatchAPIChannelMessageJSONBody {
  const attachments = upload ? [{ id: '0', filename: upload.name }] : [];
  return { components, attachments, flags: MessageFlags.IsComponentsV2, allowed_mentions: NO_PINGS };
}

/**
 * A request and its picture, copied once. A `FormData`, which discord.js would build, copies the picture several
 * times over. Measured on the benchmark's idle bot, that takes a click from 0.42 to 0.63 ms of processor time,
 * and the process from 163 to 218 MB.
 */
export function requestOf(body: object, upload?: Upload, auth = false): RequestData {
  if (!upload) return { auth, body };
  const head = [
    `--${BOUNDARY}`,
    'Content-Disposition: form-data; name="payload_json"',
    '',
    JSON.stringify(body),
    `--${BOUNDARY}`,
    `Content-Disposition: form-data; name="files[0]"; filename="${upload.name}"`,
    'Content-Type: image/jpeg',
    '\r\n',
  ].join('\r\n');
  return {
    auth,
    body: Buffer.concat([Buffer.from(head), upload.data, Buffer.from(`\r\n--${BOUNDARY}--\r\n`)]),
    headers: { 'Content-Type': `multipart/form-data; boundary=${BOUNDARY}` },
    passThroughBody: true,
  };
}
