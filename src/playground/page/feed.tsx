import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { client } from './client.ts';
import { focusActive } from './keyboard.ts';
import { Message } from './message.tsx';

/** Brings a message into view. One that nearly fits keeps its controls in sight; a long one is read from the top. */
function reveal(message: HTMLElement, feed: HTMLElement): void {
  const isTall = message.offsetHeight > feed.clientHeight;
  const edge = message.offsetHeight > feed.clientHeight * 1.15 ? 'start' : 'end';
  message.scrollIntoView({ block: isTall ? edge : 'nearest' });
}

export function Feed(): VNode {
  const { posts, answer } = client.state;
  const activeId = client.active?.id;
  const feed = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const message = answer && document.getElementById(answer.messageId);
    if (message && feed.current) reveal(message, feed.current);
  }, [answer]);

  // An edit that nobody asked for, such as a timeout, may push the controls out of sight.
  const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = feed.current ?? {};
  const wasAtEnd = scrollHeight - scrollTop - clientHeight < 2;
  useLayoutEffect(() => {
    const message = document.getElementById(activeId ?? '');
    if (wasAtEnd && message && feed.current) reveal(message, feed.current);
  }, [client.active]);

  // A message that is deleted or dismissed would take the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusActive();
  }, [posts]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <div ref={feed} class="feed" role="log" aria-label="Messages" tabIndex={0}>
      {posts.map((post) => (
        <Message key={post.id} post={post} isActive={post.id === activeId} />
      ))}
    </div>
  );
}
