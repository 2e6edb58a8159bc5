import { join } from 'node:path';
import { PACKAGE_ROOT } from '../package-root.ts';

/** These scripts run outside the bundle, so they are plain JavaScript and are shipped as they are. */
export function backgroundScript(name: 'master-process.js' | 'password-thread.js'): string {
  return join(PACKAGE_ROOT, 'src/server/platform/background', name);
}
