import { getMimeType } from 'hono/utils/mime';
import { invalidForm, refusal } from './errors.ts';
import type { Upload } from './model.ts';
import { MAX_FILES, type MessageBody, sanitiseFilename } from './rules/message.ts';
import type { WallClock } from './wall-clock.ts';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;

export type StoredFile = {
  id: string;
  filename: string;
  contentType: string;
  description: string | undefined;
  bytes: Upload['bytes'];
};

type Listed = NonNullable<MessageBody['attachments']>[number];

function store(upload: Upload, listed: Listed | undefined, clock: WallClock): StoredFile {
  const filename = sanitiseFilename(listed?.filename ?? upload.filename);
  return {
    id: clock.nextId(),
    filename,
    contentType: getMimeType(filename) ?? 'application/octet-stream',
    description: listed?.description ?? undefined,
    bytes: upload.bytes,
  };
}

/** The files a message ends up with. An `attachments` list is the complete set: what it omits is gone. */
export function finalFiles(
  list: MessageBody['attachments'],
  uploads: readonly Upload[],
  existing: readonly StoredFile[],
  clock: WallClock,
): StoredFile[] {
  if (!list) {
    if (existing.length + uploads.length > MAX_FILES) throw refusal('tooManyFiles');
    return [...existing, ...uploads.map((upload) => store(upload, undefined, clock))];
  }
  return list.map((listed, index) => {
    const upload = uploads.find(({ slot }) => slot === listed.id);
    const file = upload ? store(upload, listed, clock) : existing.find(({ id }) => id === listed.id);
    if (file) return file;
    throw invalidForm([
      { path: ['attachments', index], code: 'ATTACHMENT_NOT_FOUND', message: 'Attachment data not found' },
    ]);
  });
}
