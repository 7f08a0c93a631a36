import type { Display, Page } from '../../runs/request.ts';
import { controlId } from '../../ui/button-ids.ts';
import {
  type Button,
  divider,
  lines,
  NEUTRAL_COLOUR,
  panel,
  rows,
  type Screen,
  text,
} from '../../ui/components.ts';
import { countdown, counted } from '../../ui/markdown.ts';
import { closeButton, statusText } from '../../ui/status.ts';
import { SLOT_NUMBERS } from './plans.ts';
import type { Slot } from './queries.ts';

export function slotSummary(slots: Slot[], number: number, timeText: (time: number) => string): string {
  const slot = slots.find((candidate) => candidate.slot === number);
  if (!slot) return `Slot ${number}: empty`;
  const facts = [
    slot.place,
    counted(slot.score, 'point'),
    timeText(slot.savedAt),
    !slot.ranked && 'unranked',
  ];
  return `Slot ${number}: ${facts.filter(Boolean).join(' · ')}`;
}

export function slotList(slots: Slot[]): string {
  return lines(...SLOT_NUMBERS.map((number) => `- ${slotSummary(slots, number, countdown)}`));
}

export function slotsScreen(display: Display, page: Page & { kind: 'slots' }): Screen {
  const { run } = display;
  const { slots, saveBarred, loadBarred, view } = page;
  const saves = SLOT_NUMBERS.map(
    (slot): Button => ({
      id: controlId(run, { type: 'save', slot }),
      label: `Save ${slot}`,
      emphasis: 'main',
      disabled: saveBarred !== undefined,
    }),
  );
  const loads = SLOT_NUMBERS.map(
    (slot): Button => ({
      id: controlId(run, { type: 'load', slot }),
      label: `Load ${slot}`,
      disabled: loadBarred !== undefined || !slots.some((saved) => saved.slot === slot),
    }),
  );
  return panel(
    view?.colour ?? NEUTRAL_COLOUR,
    text(
      lines(
        '## Saves',
        `-# ${view ? `${view.title} · ` : ''}Every move is kept anyway. Slots are for going back.`,
        slotList(slots),
        saveBarred && `\n🔒 ${saveBarred}`,
      ),
    ),
    divider(),
    text(statusText(display, view)),
    rows(saves),
    rows(loads),
    rows([
      closeButton(run),
      { id: controlId(run, { type: 'leaderboard' }), label: 'Leaderboard' },
      { id: controlId(run, { type: 'new', style: view?.style }), label: 'New game' },
    ]),
  );
}
