import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';

const browser: UserConfig = {
  plugins: [react()],
  publicDir: 'src/ui/public',
  build: {
    outDir: 'dist/web',
    manifest: true,
    // The bundle carries other people's code, so it carries their licences.
    license: { fileName: 'licences.txt' },
    // Inlined files would need `data:` in the content security policy, and weigh on every page.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  server: { watch: { ignored: ['**/.cache/**', '**/data/**', '**/dist/**'] } },
};

// Dependencies stay external, and each dynamic import is a chunk that loads only when needed.
const server: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/server',
    target: 'node20.19',
    rolldownOptions: {
      input: { main: 'src/server/cli/main.ts' },
      output: { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server : browser));
