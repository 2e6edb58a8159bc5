import { expect, test } from 'vitest';
import {
  isEdited,
  isOutOfOrder,
  isTidy,
  reviewed,
  tidied,
  withAnswer,
} from '#machines/orders/desk/slots.ts';

const card = (number, { steps = 1, isDue = true } = {}) => ({
  order: { number, status: 'new', createdAt: `2026-01-0${number}`, version: steps },
  version: steps,
  isDue,
});
const after = (...answers) =>
  answers.reduce((slots, due) => withAnswer(slots, { due, others: [] }), []);
const numbersOf = (slots) => slots.map(({ order }) => order.number);

test('an older order that falls due goes last, until the queue is tidied', () => {
  const slots = after([card(2), card(3)], [card(1), card(2), card(3)]);
  expect([numbersOf(slots), isOutOfOrder(slots)]).toEqual([[2, 3, 1], true]);
  expect([numbersOf(tidied(slots)), isOutOfOrder(tidied(slots))]).toEqual([[1, 2, 3], false]);
});

test('a late answer does not reopen a card', () => {
  const [slot] = after([card(1, { steps: 2, isDue: false })], [card(1)]);
  expect(slot.card.isDue).toBe(false);
});

test("a colleague's correction is shown only when asked for", () => {
  const slots = after([card(1)], [card(1, { steps: 2 })]);
  expect([slots[0].order.version, isEdited(slots[0])]).toEqual([1, true]);
  expect(isEdited(reviewed(slots, 1)[0])).toBe(false);
});

test('orders of the same instant are tidied by number', () => {
  const twin = (number) => ({ ...card(1), order: { ...card(1).order, number } });
  const slots = after([twin(1), twin(3), twin(2)]);
  expect([isOutOfOrder(slots), isTidy(slots)]).toEqual([true, false]);
  expect(numbersOf(tidied(slots))).toEqual([1, 2, 3]);
});

test('a settled card is neither out of order nor edited', () => {
  const settled = card(1, { steps: 2, isDue: false });
  settled.order.status = 'confirmed';
  const slots = after([card(1), card(2)], [settled]);
  expect([isOutOfOrder(slots), isEdited(slots[0])]).toEqual([false, false]);
});

test('a postponed card falls due again with no new version', () => {
  const [slot] = after([card(1, { isDue: false })], [card(1)]);
  expect(slot.card.isDue).toBe(true);
});
