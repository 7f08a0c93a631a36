import { nextRedraw } from '../clock/redraws.ts';
import type { TurnRecord } from './commit.ts';
import { EditQueue } from './edit-queue.ts';
import type { Run } from './queries.ts';
import type { Display, Messenger, Redrawn, Visit } from './request.ts';

export interface DeliveryParts {
  messenger: Messenger;
  /** Changes a run's row as it is now, in its turn. Never rejects. */
  amend(runId: string, change: (run: Run) => Omit<TurnRecord, 'run'>): Promise<unknown>;
  refresh(runId: string): void;
}

/** Nobody loses to a clock that they were not shown: it waits for their next click. */
function withClockPaused({ progress }: Run, unshown: Display): Pick<TurnRecord, 'progress'> {
  const isSameTurn = progress.revision === unshown.run.progress.revision;
  return isSameTurn && progress.dueAt !== null ? { progress: { ...progress, dueAt: null } } : {};
}

/** Puts stored turns on their messages, without holding up the turns behind them. */
export class Delivery {
  private readonly parts: DeliveryParts;
  private readonly edits: EditQueue;

  constructor(parts: DeliveryParts) {
    this.parts = parts;
    this.edits = new EditQueue(parts.refresh);
  }

  /** Shows a turn on the message that was clicked, or on a new one that replaces the run's last. */
  async answer(display: Display, visit: Visit, replaced: Run['messageState']['screens']): Promise<void> {
    const { amend, messenger } = this.parts;
    const { id } = display.run;
    const { token, messageId } = visit.screen;
    const send = (): ReturnType<Visit['show']> => visit.show(display);
    const { followUpId } = await this.edits
      .add(id, { messageId, send, skip: visit.skip })
      .catch(async (error: unknown) => {
        // This token owns no screen, so the one before it must bring the message up to date.
        await amend(id, (run) => ({
          ...withClockPaused(run, display),
          messageState: {
            ...run.messageState,
            screens: run.messageState.screens.filter((screen) => screen.token !== token),
          },
          redrawAt: Date.now(),
        }));
        throw error;
      });
    // Not awaited: the player has no reason to wait for an old message to go.
    if (replaced.length > 0) void messenger.remove(replaced);
    if (!followUpId) return;
    await amend(id, ({ messageState }) => {
      const screens = messageState.screens.map((screen) =>
        screen.token === token ? { ...screen, followUpId } : screen,
      );
      return { messageState: { ...messageState, screens } };
    });
  }

  /** Edits the run's message with no interaction to answer. False if that is worth another try. */
  async redraw(display: Display): Promise<boolean> {
    const { id, messageState, progress } = display.run;
    const outcome = await this.edits.add<Redrawn>(id, {
      messageId: messageState.screens[0]?.messageId,
      send: (): Promise<Redrawn> => this.parts.messenger.redraw(display),
      skip: async (): Promise<Redrawn> => 'shown',
    });
    if (outcome === 'failed')
      await this.parts.amend(id, (run) => ({ ...withClockPaused(run, display), redrawAt: nextRedraw() }));
    if (outcome === 'unreachable' && progress.dueAt !== null)
      await this.parts.amend(id, (run) => withClockPaused(run, display));
    return outcome !== 'failed';
  }
}
