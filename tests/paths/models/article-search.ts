import { networkFailure } from '#domain/failure.ts';
import { articleSearchMachine } from '#machines/order-editor/article-search.ts';
import { after, done, failed } from '../support/model.ts';

export const BARCODE = '6191234567897';

const types = (text) => ({ type: 'search.typed', text });

export const articleSearchModel = {
  machine: articleSearchMachine,
  input: {},
  facts: ({ text, isSubmitted }) => [text, isSubmitted],
  cases: ({ context }, move) => move === 'the articles come' && [context.text, context.isSubmitted],
  moves: {
    'types a name': types('collier'),
    'types a barcode': types(BARCODE),
    'empties the field': types(' '),
    pauses: after('typingPause'),
    'presses Enter': { type: 'search.submitted' },
    'the articles come': ({ context: { text } }) =>
      done('findArticles', { coded: text === BARCODE ? [{}] : [], named: [] }),
    'the search fails': failed('findArticles', networkFailure()),
    'taps a size': { type: 'article.picked', article: { size: 'S' } },
  },
};
