import type { ReactElement } from 'react';
import { Button, type Host } from './button.tsx';
import { Markdown } from './markdown.tsx';
import { Download, Picture } from './media.tsx';
import { footStart, Kind, type Part } from './parts.ts';
import { Reading } from './reading.tsx';
import { Select } from './select.tsx';

function draw(part: Part, host: Host): ReactElement {
  switch (part.type) {
    case Kind.container: {
      const accent = part.accent_color?.toString(16).padStart(6, '0');
      const start = footStart(part.components);
      const above = part.components.slice(0, start);
      return (
        <div className="container" style={{ borderLeftColor: accent && `#${accent}` }}>
          {start ? <Reading parts={above}>{drawAll(above, host)}</Reading> : drawAll(above, host)}
          {start && <div className="foot">{drawAll(part.components.slice(start), host)}</div>}
        </div>
      );
    }
    case Kind.row: {
      const isPad = part.components.every((each) => 'emoji' in each && !each.label);
      return <div className={isPad ? 'row pad' : 'row'}>{drawAll(part.components, host)}</div>;
    }
    case Kind.section:
      return (
        <div className="section">
          <div>{drawAll(part.components, host)}</div>
          {draw(part.accessory, host)}
        </div>
      );
    case Kind.text:
      return <Markdown text={part.content} />;
    case Kind.separator:
      return (
        <hr className={`${part.divider === false ? 'blank' : ''} ${part.spacing === 2 ? 'wide' : ''}`} />
      );
    case Kind.gallery:
      // No keys: the old picture stays up until the next has loaded in its place.
      return <div className="gallery">{part.items.map(Picture)}</div>;
    case Kind.thumbnail:
      return <Picture media={part.media} description={part.description} />;
    case Kind.file:
      return <Download url={part.file.url} />;
    case Kind.button:
      return <Button button={part} host={host} />;
    case Kind.select:
    case Kind.userSelect:
    case Kind.channelSelect:
      return <Select key={part.custom_id} select={part} messageId={host.messageId} />;
    default:
      return <p className="subtext">The playground cannot draw this component.</p>;
  }
}

export function drawAll(parts: readonly Part[], host: Host): ReactElement[] {
  return parts.map((part) => draw(part, host));
}
