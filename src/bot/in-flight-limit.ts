/** Counts what each player is waiting for, and keeps nothing for one who waits for nothing. */
export class InFlightLimit {
  private readonly most: number;
  private readonly taken = new Map<string, number>();

  constructor(most: number) {
    this.most = most;
  }

  /** Gives a function that returns the place, however often it is called, or nothing if all are taken. */
  take(userId: string): (() => void) | undefined {
    const count = this.taken.get(userId) ?? 0;
    if (count >= this.most) return undefined;
    this.taken.set(userId, count + 1);
    let isHeld = true;
    return (): void => {
      if (!isHeld) return;
      isHeld = false;
      const left = (this.taken.get(userId) ?? 1) - 1;
      if (left > 0) this.taken.set(userId, left);
      else this.taken.delete(userId);
    };
  }
}
