import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { waitFor } from 'xstate';
import { createBrowserPorts } from '#browser/ports.ts';
import { createApp } from '#machines/app.ts';
import { Root } from './root.tsx';
import { loadScreen } from './routes.tsx';

const app = createApp(createBrowserPorts());

// The server's page stays until the settings and the screen's code are in, or out of reach.
void Promise.all([
  waitFor(app.actors.settings, (snapshot) => !snapshot.hasTag('splash')),
  loadScreen(app.navigation.current()),
]).then(() => {
  const container = document.getElementById('root');
  if (container === null) return;
  // A transition is drawn in slices, between which the page answers.
  startTransition(() => {
    createRoot(container).render(<Root app={app} />);
  });
});

// A phone's Share button reads the canonical link, which is true of the landing page alone.
const unwatch = app.navigation.watch(() => {
  for (const tag of document.querySelectorAll('head [data-landing]')) tag.remove();
  unwatch();
});
