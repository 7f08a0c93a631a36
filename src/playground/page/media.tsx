import type { APIUnfurledMediaItem } from 'discord.js';
import type { ReactElement } from 'react';
import { Outlink } from './inline.tsx';

/** An upload's path alone, since the page may have been opened under another of this machine's names. */
function pathOf(url: string): string {
  return new URL(url).pathname;
}

type PictureProps = { media: APIUnfurledMediaItem; description?: string | null };

export function Picture({ media, description }: PictureProps): ReactElement {
  // Nothing is loaded from another host.
  if (!media.attachment_id) return <Outlink url={media.url}>{description ?? media.url}</Outlink>;
  const path = pathOf(media.url);
  return (
    <a className="picture" href={path} target="_blank" rel="noreferrer">
      <img className="backdrop" src={path} alt="" />
      <img src={path} alt={description ?? 'A picture'} />
    </a>
  );
}

export function Download({ url }: { url: string }): ReactElement {
  const path = pathOf(url);
  const name = path.split('/').at(-1);
  return (
    <a className="download" href={path} download={name}>
      <span aria-hidden="true">📄</span> Download {name}
    </a>
  );
}
