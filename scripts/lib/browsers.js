/** The oldest browsers that the shop works in. The build compiles for them, and the linter holds the code to them. */
export const OLDEST_BROWSERS = { chrome: 111, safari: 16 };
