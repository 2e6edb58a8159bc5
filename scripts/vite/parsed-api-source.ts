import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { parse } from 'yaml';

/** Puts openapi.yaml into the server's bundle already parsed. */
export const parsedApiSource: Plugin = {
  name: 'parsed-api-source',
  load: {
    filter: { id: /\/api-source\.ts$/ },
    handler() {
      const source: unknown = parse(readFileSync('openapi.yaml', 'utf8'));
      return `export const API_SOURCE = ${JSON.stringify(source)};`;
    },
  },
};
