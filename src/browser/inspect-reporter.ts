import type { LiveMessage } from '#machines/inspector/live-messages.ts';
import type { Roster } from '#machines/inspector/live-observer.ts';
import { createReporter, type Reporter } from '#machines/inspector/live-reporter.ts';
import type { Ports } from '#machines/ports.ts';

export function startReporter(
  channel: BroadcastChannel,
  roster: Roster,
  { clock, ids }: Pick<Ports, 'clock' | 'ids'>,
): Reporter {
  const tab = ids.requestId();
  function post(message: LiveMessage): void {
    // An inspector's tab runs the shop's actors too. Two of them would report each other for ever.
    const isInspector = location.pathname === '/inspect';
    if (!isInspector) channel.postMessage(message);
    else if (message.type === 'actors.listed') channel.postMessage({ ...message, actors: [] });
  }
  const reporter = createReporter({ tab, roster, clock, post });
  addEventListener('pagehide', reporter.stop);
  return reporter;
}
