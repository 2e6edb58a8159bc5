import { noticesMachine } from '#machines/shell/notices.ts';
import { after } from '../support/model.ts';

const post = (text) => ({ type: 'notice.posted', notice: { tone: 'info', text } });

export const noticesModel = {
  machine: noticesMachine,
  facts: ({ notices }) => notices.length,
  cases: ({ value, context }) => [value, context.notices.length],
  moves: {
    'a new notice comes': ({ context }) => post(`Avis ${context.lastId + 1}`),
    'the oldest notice comes again': ({ context: { notices } }) =>
      notices[0] && post(notices[0].text),
    'closes the oldest notice': ({ context: { notices } }) =>
      notices[0] && { type: 'notice.dismissed', id: notices[0].id },
    'points at the notices': { type: 'reading.started' },
    'points elsewhere': { type: 'reading.ended' },
    'the reading time passes': after('readingTime'),
  },
};
