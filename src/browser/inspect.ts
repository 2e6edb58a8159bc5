import type { LiveMessage } from '#machines/inspector/live-messages.ts';
import type { Roster } from '#machines/inspector/live-observer.ts';
import type { Reporter } from '#machines/inspector/live-reporter.ts';
import type { LivePort, Ports } from '#machines/ports.ts';
import { listenToWindow } from './listen.ts';

/** Every shopper downloads this file: it only listens, and loads the reporter when asked. */
export function createBrowserLive(ports: Pick<Ports, 'clock' | 'ids'>): LivePort | undefined {
  if (typeof BroadcastChannel === 'undefined') return undefined;
  const channel = new BroadcastChannel('animalerie-inspector');
  const post = (message: LiveMessage): void => channel.postMessage(message);
  const roster: Roster = { actors: new Set(), listeners: new Set() };
  const announce = (): void => roster.listeners.forEach((listener) => listener());

  let reporter: Promise<Reporter | undefined> | undefined;
  channel.addEventListener('message', ({ data }: MessageEvent<LiveMessage>) => {
    if (data.type !== 'inspector.asked' && data.type !== 'inspector.left') return;
    if (data.type === 'inspector.asked') {
      reporter ??= import('./inspect-reporter.ts').then(
        ({ startReporter }) => startReporter(channel, roster, ports),
        () => (reporter = undefined),
      );
    }
    void reporter?.then((loaded) => loaded?.hear(data));
  });
  post({ type: 'shop.called' });

  if (import.meta.env.DEV && import.meta.env.STATELY === true) {
    void import('./inspect-stately.ts').then(({ connectStately }) => connectStately(roster));
  }

  return {
    track: (actor) => {
      roster.actors.add(actor);
      announce();
      return () => {
        roster.actors.delete(actor);
        announce();
      };
    },
    follow: (listener) => {
      const ask = (): void => post({ type: 'inspector.asked' });
      const leave = (): void => post({ type: 'inspector.left' });
      const hear = ({ data }: MessageEvent<LiveMessage>): void => {
        if (data.type === 'shop.called') ask();
        if (data.type === 'actors.listed' || data.type === 'step.taken') listener(data);
      };
      const unwatchPage = listenToWindow(['pagehide'], leave);
      channel.addEventListener('message', hear);
      ask();
      return () => {
        channel.removeEventListener('message', hear);
        unwatchPage();
        leave();
      };
    },
  };
}
