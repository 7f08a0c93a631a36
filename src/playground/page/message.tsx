import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Post } from '../server/protocol.ts';
import { client } from './client.ts';
import { drawAll } from './components.tsx';
import { bindingsOf } from './keys.ts';
import { Markdown } from './markdown.tsx';
import { Download } from './media.tsx';
import { buttonsOf, Flag, isPrivate } from './parts.ts';

export function Message({ post, isActive }: { post: Post; isActive: boolean }): ReactElement {
  const article = useRef<HTMLElement>(null);
  // Read before the edit is drawn. Afterwards focus goes to the control of the same name, else to the message.
  const focused = article.current?.contains(document.activeElement) ? document.activeElement : null;
  const name = focused?.getAttribute('data-control');
  useLayoutEffect(() => {
    if (!focused) return;
    const controls = article.current?.querySelectorAll<HTMLElement>('[data-control]:enabled') ?? [];
    const same = [...controls].find(({ dataset }) => dataset.control === name);
    if (name || !focused.isConnected) (same ?? article.current)?.focus({ preventScroll: true });
  }, [post]);

  const userId = post.interaction_metadata?.user.id;
  const requester = client.state.welcome?.players.find(({ id }) => id === userId)?.name;
  const host = {
    messageId: post.id,
    bindings: isActive ? bindingsOf(buttonsOf(post), client.state.side) : undefined,
  };
  return (
    <article
      ref={article}
      id={post.id}
      className={`message ${isPrivate(post) ? 'private' : ''}`}
      tabIndex={-1}
      aria-label={`${post.author.username}, to ${requester ?? 'everyone'}`}
    >
      <img className="avatar" src="/gate.svg" alt="" />
      <header>
        <b className="author">{post.author.username}</b>
        <span className="tag">BOT</span>
        <time dateTime={post.timestamp}>
          {new Date(post.timestamp).toLocaleTimeString(undefined, { timeStyle: 'short' })}
        </time>
        {requester && (
          <span>
            <b>{requester}</b> {post.command ? 'used ' : 'asked'}
            {post.command && <span className="mention">/{post.command}</span>}
          </span>
        )}
      </header>
      <div className="body">
        {(post.flags & Flag.loading) !== 0 && <p className="subtext">{post.author.username} is thinking…</p>}
        {post.content && <Markdown text={post.content} />}
        {drawAll(post.components ?? [], host)}
        {post.attachments.map(({ id, url }) => (
          <Download key={id} url={url} />
        ))}
        {isPrivate(post) && (
          <p className="subtext">
            Only you can see this ·{' '}
            <button
              type="button"
              className="link"
              onClick={(): void => void client.request({ type: 'dismiss', messageId: post.id })}
            >
              Dismiss
            </button>
          </p>
        )}
      </div>
    </article>
  );
}
