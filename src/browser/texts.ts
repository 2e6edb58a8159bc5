import * as browsing from '#domain/texts/fr/browsing.ts';
import type { Texts } from '#domain/texts/texts.ts';
import type { Ports } from '#machines/ports.ts';

/** The page's catalogue. It starts with the texts of browsing, to keep a first screen light. */
export function createBrowserTexts(): Pick<Ports, 'texts' | 'loadTexts'> {
  const texts = { ...browsing };
  return {
    texts: texts as Texts,
    loadTexts: async () => {
      Object.assign(texts, await import('#domain/texts/fr/screens.ts'));
    },
  };
}
