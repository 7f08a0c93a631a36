/** Starts a job on each tick unless it is still running, and returns a function that stops and waits for it. */
export function repeat(
  tickMs: number,
  job: () => Promise<void>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  let working: Promise<void> | undefined;
  const timer = setInterval(() => {
    working ??= job()
      .catch(onError)
      .finally(() => {
        working = undefined;
      });
  }, tickMs);
  return async (): Promise<void> => {
    clearInterval(timer);
    await working;
  };
}
