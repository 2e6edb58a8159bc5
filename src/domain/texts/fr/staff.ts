// The admin area stays French on any page: it hands these to the code that it shares with shoppers.
export * from './browsing.ts';
export * from './screens.ts';
