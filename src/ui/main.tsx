import { createRoot } from 'react-dom/client';
import { createBrowserPorts } from '#browser/ports.ts';
import { createApp } from '#machines/app.ts';
import { Root } from './root.tsx';

const app = createApp(createBrowserPorts());

// The page's own splash stays until the settings are known, or known to be out of reach.
const startup = app.actors.settings.subscribe((snapshot) => {
  if (snapshot.hasTag('splash')) return;
  startup.unsubscribe();
  const container = document.getElementById('root');
  if (container !== null) createRoot(container).render(<Root app={app} />);
});
