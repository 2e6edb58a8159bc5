import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withinTimeLimit } from '#ui/effects/lazy-page.ts';

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
});

test('a page that never arrives fails after 120 seconds', async () => {
  const onFailure = vi.fn();
  withinTimeLimit(new Promise(vi.fn())).catch(onFailure);
  await vi.advanceTimersByTimeAsync(119_999);
  expect(onFailure).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(onFailure).toHaveBeenCalledOnce();
});

test('a page that arrives, or fails by itself, leaves no timer', async () => {
  await expect(withinTimeLimit(Promise.resolve('page'))).resolves.toBe('page');
  await expect(withinTimeLimit(Promise.reject(new Error('cut')))).rejects.toThrow('cut');
  expect(vi.getTimerCount()).toBe(0);
});
