import { expect, test } from 'vitest';
import { pageNumbers } from '#ui/kit/page-numbers.ts';

test.each([
  [1, 1, [1]],
  [4, 7, [1, 2, 3, 4, 5, 6, 7]],
  [4, 8, [1, 2, 3, 4, 5, 'gap', 8]],
  [5, 8, [1, 'gap', 4, 5, 6, 7, 8]],
  [5, 9, [1, 'gap', 4, 5, 6, 'gap', 9]],
  [20_000, 20_000, [1, 'gap', 19_996, 19_997, 19_998, 19_999, 20_000]],
])('page %i of %i offers both ends and its neighbours', (page, pageCount, offered) => {
  expect(pageNumbers(page, pageCount)).toEqual(offered);
});
