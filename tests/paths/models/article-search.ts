import { networkFailure } from '#domain/shared/failure.ts';
import { articleSearchMachine } from '#machines/orders/editor/article-search.ts';
import { after, done, failed } from '../support/model.ts';

export const BARCODE = '6191234567897';

const types = (text) => ({ type: 'search.typed', text });

const findingsOf = (text) => ({ coded: text === BARCODE ? [{}] : [], named: [] });

export const articleSearchModel = {
  machine: articleSearchMachine,
  input: {},
  facts: ({ text, isSubmitted, scans }) => [text, isSubmitted, scans],
  cases: ({ context }, move) => move === 'the articles come' && context.text,
  moves: {
    'types a name': types('collier'),
    'types a barcode': types(BARCODE),
    'empties the field': types(' '),
    pauses: after('typingPause'),
    'presses Enter': ({ context }) => context.scans.length < 2 && { type: 'search.submitted' },
    'the articles come': ({ context }) => done('findArticles', findingsOf(context.text)),
    'the search fails': failed('findArticles', networkFailure()),
    'the code is answered': ({ context }) => done('findScanned', findingsOf(context.scans[0])),
    'the code gets no answer': failed('findScanned', networkFailure()),
    'taps a size': { type: 'article.picked', article: { size: 'S' } },
  },
};
