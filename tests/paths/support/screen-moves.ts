// What the models of screens share.
import * as french from '#domain/texts/fr/server.ts';

/** As much of the app as a machine reads to work out its first context. */
export const appAt = (location) => ({
  navigation: { current: () => location },
  storage: { read: () => undefined },
  settings: () => ({ priceDecimals: 2 }),
  texts: french,
});

export const goesTo = (location) => ({ type: 'location.changed', location });

/** For `cases`: a move that several states share is tried in each of them. */
export const eachState = ({ value }) => value;

/** The same app, when each call was answered before: a moment ago, or on an earlier visit. */
export const knowing = (app, answer, isFresh) => ({
  ...app,
  answers: { recall: () => ({ status: 200, headers: {}, ...answer, isFresh }) },
});
