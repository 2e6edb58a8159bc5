import type { Desk, DeskCard } from '#api/schema.d.ts';
import { hasTag } from '../statuses.ts';

/** A place in the queue on screen. It stays, whatever becomes of its order, until the queue is tidied. */
export interface Slot {
  /** The address and lines on show, which change only when the clerk asks: their height may differ. */
  order: DeskCard['order'];
  card: DeskCard;
}

const slotFor = (card: DeskCard): Slot => ({ order: card.order, card });

function byAge({ order: one }: Slot, { order: other }: Slot): number {
  return Date.parse(one.createdAt) - Date.parse(other.createdAt) || one.number - other.number;
}

export function isEdited({ order, card }: Slot): boolean {
  return hasTag(card.order.status, 'awaitsCall') && card.order.version !== order.version;
}

/** An answer that left the server before the clerk's own tap must not undo it. */
export function withCards(slots: readonly Slot[], cards: readonly DeskCard[]): Slot[] {
  const byNumber = new Map(cards.map((card) => [card.order.number, card]));
  return slots.map((slot) => {
    const card = byNumber.get(slot.order.number);
    return card && card.version >= slot.card.version ? { ...slot, card } : slot;
  });
}

/** Newcomers go last even when they are older, so that no card moves. */
export function withAnswer(slots: readonly Slot[], { due, others }: Desk): Slot[] {
  const shown = new Set(slots.map(({ order }) => order.number));
  const newcomers = due.filter(({ order }) => !shown.has(order.number));
  return [...withCards(slots, [...due, ...others]), ...newcomers.map(slotFor)];
}

export function reviewed(slots: readonly Slot[], number: number): Slot[] {
  return slots.map((slot) => (slot.order.number === number ? slotFor(slot.card) : slot));
}

export function tidied(slots: readonly Slot[]): Slot[] {
  return slots.filter(({ card }) => card.isDue).sort(byAge);
}

export function isOutOfOrder(slots: readonly Slot[]): boolean {
  const due = slots.filter(({ card }) => card.isDue);
  return tidied(slots).some((slot, index) => slot !== due[index]);
}

export function isTidy(slots: readonly Slot[]): boolean {
  return slots.every(({ card }) => card.isDue) && !isOutOfOrder(slots);
}
