import type { IncomingMessage } from 'node:http';
import { MAX_FILE_BYTES } from '../attachments.ts';
import { invalidForm, refusal } from '../errors.ts';
import type { Submission, Upload } from '../model.ts';
import { MAX_FILES } from '../rules/message.ts';

export const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

export async function readSubmission(request: IncomingMessage): Promise<Submission> {
  const bytes = await readBytes(request);
  if (bytes.length === 0) return { body: undefined, uploads: [] };
  const contentType = request.headers['content-type'] ?? '';
  if (contentType.startsWith('application/json')) return { body: parseJson(bytes.toString()), uploads: [] };
  const form = await new Response(bytes, { headers: { 'content-type': contentType } })
    .formData()
    .catch(() => {
      throw invalidForm([
        { path: [], code: 'CONTENT_TYPE_INVALID', message: 'Expected JSON or a multipart form' },
      ]);
    });
  const json = form.get('payload_json');
  return { body: typeof json === 'string' ? parseJson(json) : {}, uploads: await uploadsIn(form) };
}

/** A body that turns out too large is read to its end and not kept: leaving the loop would reset the socket. */
async function readBytes(request: IncomingMessage): Promise<Buffer<ArrayBuffer>> {
  if (Number(request.headers['content-length']) > MAX_REQUEST_BYTES) throw refusal('tooLarge');
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
  }
  if (size > MAX_REQUEST_BYTES) throw refusal('tooLarge');
  return Buffer.concat(chunks);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw refusal('invalidJson');
  }
}

async function uploadsIn(form: FormData): Promise<Upload[]> {
  const uploads: Upload[] = [];
  for (const [field, file] of form) {
    if (typeof file === 'string') continue;
    if (file.size > MAX_FILE_BYTES) throw refusal('tooLarge');
    if (uploads.length === MAX_FILES) throw refusal('tooManyFiles');
    const slot = /^files\[(\d+)\]$/.exec(field)?.[1] ?? field;
    uploads.push({ slot, filename: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  }
  return uploads;
}
