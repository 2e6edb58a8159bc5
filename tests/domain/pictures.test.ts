import { expect, test } from 'vitest';
import { isOwnPicture, pictureIdOf, pictureSrcSet, pictureUrl } from '#domain/shared/pictures.ts';

const id = '0123456789abcdef'.repeat(2);
const url = `/uploads/${id}.webp`;

test('a picture has one address, and its id can be read back from either format', () => {
  expect(pictureUrl(id)).toBe(url);
  expect(pictureIdOf(url)).toBe(id);
  expect(pictureIdOf(`/uploads/${id}.jpg`)).toBe(id);
  expect(isOwnPicture(url)).toBe(true);
});

test.each([
  '',
  `https://example.com${url}`,
  `//example.com${url}`,
  `${url}/../../secret`,
  `/uploads/${id}.svg`,
  `/uploads/${id}0.webp`,
  `/uploads/${id.slice(1)}.webp`,
  `/uploads/${'g'.repeat(32)}.webp`,
])("%j is not one of the shop's pictures", (other) => {
  expect(isOwnPicture(other)).toBe(false);
});

test('a srcset offers each width under its own address', () => {
  const candidates = pictureSrcSet(url).split(', ');
  expect(candidates[0]).toBe(`${url}?w=160 160w`);
  expect(candidates.at(-1)).toBe(`${url}?w=1920 1920w`);
});
