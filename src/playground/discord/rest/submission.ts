import type { IncomingMessage } from 'node:http';
import { Busboy } from '@fastify/busboy';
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
  if (contentType.startsWith('application/x-www-form-urlencoded'))
    return { body: undefined, uploads: [], form: new URLSearchParams(bytes.toString()) };
  const { json, uploads } = await readForm(bytes, contentType).catch(() => {
    throw invalidForm([
      { path: [], code: 'CONTENT_TYPE_INVALID', message: 'Expected JSON or a multipart form' },
    ]);
  });
  if (uploads.some((upload) => upload.bytes.length > MAX_FILE_BYTES)) throw refusal('tooLarge');
  if (uploads.length > MAX_FILES) throw refusal('tooManyFiles');
  return { body: parseJson(json), uploads };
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

function readForm(bytes: Buffer, contentType: string): Promise<{ json: string; uploads: Upload[] }> {
  return new Promise((resolve, reject) => {
    const form = { json: '{}', uploads: [] as Upload[] };
    const limits = { fieldSize: MAX_REQUEST_BYTES, files: MAX_FILES + 1 };
    new Busboy({ headers: { 'content-type': contentType }, limits, preservePath: true })
      .on('field', (field, value) => {
        if (field === 'payload_json') form.json = value;
      })
      .on('file', (field, file, filename) => {
        const slot = /^files\[(\d+)\]$/.exec(field)?.[1] ?? field;
        const chunks: Buffer[] = [];
        file
          .on('data', (chunk: Buffer) => chunks.push(chunk))
          .on('end', () => form.uploads.push({ slot, filename, bytes: Buffer.concat(chunks) }))
          .on('error', reject);
      })
      .on('finish', () => resolve(form))
      .on('error', reject)
      .end(bytes);
  });
}
