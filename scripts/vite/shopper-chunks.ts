import type { Rolldown } from 'vite';

const BROWSING_SCREENS = /\/src\/ui\/\w+\/(?:home|shop|product|cart)-page\.tsx$/;

function isImportedByBrowsing(id: string, graph: Rolldown.ChunkingContext): boolean {
  const importers = new Set(graph.getModuleInfo(id)?.importers);
  for (const importer of importers) {
    if (BROWSING_SCREENS.test(importer)) return true;
    for (const next of graph.getModuleInfo(importer)?.importers ?? []) importers.add(next);
  }
  return false;
}

/**
 * A shopper's first screen is four files: the libraries, which outlast a release in the browser's
 * cache; the shell; what the browsing screens share; and the screen. Left alone, the bundler makes
 * forty, each compressed apart.
 */
export const shopperChunks: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'libraries', tags: ['$initial'], test: /\/node_modules\/(?!lucide)/, priority: 2 },
    { name: 'shell', tags: ['$initial'], priority: 1 },
    {
      name: (id, graph) => (isImportedByBrowsing(id, graph) ? 'browsing' : null),
      minShareCount: 2,
    },
  ],
};
