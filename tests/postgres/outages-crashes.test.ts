import { testCrashes } from '#tests/support/order-stream-crashes.ts';

testCrashes();
