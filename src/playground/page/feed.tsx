import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { client } from './client.ts';
import { focusActive } from './keyboard.ts';
import { Message } from './message.tsx';

const edgesOf = (element: Element): DOMRect => element.getBoundingClientRect();

/** Rests a message on the feed's bottom edge, so that its buttons are always in one place. */
function reveal(message: HTMLElement, feed: HTMLElement): void {
  // A message with others below it and few above needs empty space to be pushed down by.
  const reach = edgesOf(message).bottom - edgesOf(feed.firstElementChild ?? message).top;
  const lead = message.nextElementSibling ? Math.max(0, feed.clientHeight - reach) : 0;
  feed.style.setProperty('--lead', `${lead}px`);
  // Only a message with no foot can be taller than the feed, and that is read from the top.
  const edge = message.offsetHeight > feed.clientHeight + 1 ? 'top' : 'bottom';
  feed.scrollTop += edgesOf(message)[edge] - edgesOf(feed)[edge];
}

export function Feed(): ReactElement {
  const { posts, answer, activity } = client.state;
  const activeId = client.active?.id;
  const feed = useRef<HTMLDivElement>(null);
  /** The message on the bottom edge, until the player scrolls away from it. */
  const resting = useRef<HTMLElement | undefined>(undefined);

  function noteResting(): void {
    const edge = feed.current ? edgesOf(feed.current).bottom : 0;
    const messages = [...(feed.current?.querySelectorAll('article') ?? [])];
    resting.current = messages.find((message) => Math.abs(edgesOf(message).bottom - edge) < 2);
  }

  function show(message?: HTMLElement | null): void {
    if (!message || !feed.current) return;
    reveal(message, feed.current);
    noteResting();
  }

  // An edit, a neighbour's message or a phone's keyboard must not move the buttons.
  function hold(): void {
    show(
      resting.current?.isConnected === false
        ? document.getElementById(client.active?.id ?? '')
        : resting.current,
    );
  }

  useLayoutEffect(() => {
    // With no buttons to hold still, the feed follows the conversation.
    if (!activeId && resting.current) show(feed.current?.querySelector<HTMLElement>('article:last-child'));
    else hold();
    const observer = new ResizeObserver(hold);
    for (const box of [feed.current, document.getElementById(activeId ?? '')]) if (box) observer.observe(box);
    return (): void => observer.disconnect();
  }, [posts, activeId]);

  useLayoutEffect(() => show(answer && document.getElementById(answer.messageId)), [answer]);

  // A message that is deleted or dismissed would take the focus with it, and so would the Activity.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusActive();
  }, [posts, activity]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <div ref={feed} className="feed" role="log" aria-label="Messages" tabIndex={0} onScroll={noteResting}>
      {posts.map((post) => (
        <Message key={post.id} post={post} isActive={post.id === activeId} />
      ))}
    </div>
  );
}
