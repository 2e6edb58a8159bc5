import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { PACKAGE_ROOT } from '../package-root.ts';

/** Parsing takes a good part of a second, so the build replaces this module with its result. */
export const API_SOURCE: unknown = parse(readFileSync(join(PACKAGE_ROOT, 'openapi.yaml'), 'utf8'));
