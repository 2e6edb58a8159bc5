import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { inProject } from '../../../scripts/lib/project.js';
import { npm } from '../../../scripts/lib/run.js';
import type { Screen } from './screens.ts';

/** The last line that runs on Node 20. */
export const LIGHTHOUSE_VERSION = '12.8.2';
export const REPORTS = inProject('.cache/lighthouse/reports');

const HOME = inProject(`.cache/lighthouse/${LIGHTHOUSE_VERSION}`);

export type Figures = Record<
  'performance' | 'accessibility' | 'practices' | 'seo' | 'fcp' | 'lcp' | 'tbt' | 'cls' | 'cpu',
  number
>;

/** It weighs more than all the other tools, so it is installed apart and on first use. */
export async function installLighthouse(): Promise<void> {
  await mkdir(REPORTS, { recursive: true });
  // npm writes this file last.
  if (existsSync(join(HOME, 'node_modules/.package-lock.json'))) return;
  await mkdir(HOME, { recursive: true });
  const quietly = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  await npm(['install', '--prefix', HOME, ...quietly, `lighthouse@${LIGHTHOUSE_VERSION}`]);
}

/** One run of Lighthouse's default, mobile profile, in a new browser. It keeps the report. */
export async function audit(
  executablePath: string,
  name: string,
  screen: Screen,
): Promise<Figures> {
  const entry = pathToFileURL(join(HOME, 'node_modules/lighthouse/core/index.js'));
  const { default: lighthouse } = await import(entry.href);
  const profile = await mkdtemp(join(tmpdir(), 'animalerie-lighthouse-'));
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath,
    viewport: null,
    args: ['--disable-gpu', '--remote-debugging-port=0'],
  });
  try {
    const [page] = browser.pages();
    await page.goto(new URL('/robots.txt', screen.url).href);
    await page.evaluate((stored) => {
      for (const item of stored) localStorage.setItem(item.name, item.value);
    }, screen.stored);
    await page.goto('about:blank');

    const port = parseInt(await readFile(join(profile, 'DevToolsActivePort'), 'utf8'));
    const flags = { port, output: ['html', 'json'], disableFullPageScreenshot: true };
    const { lhr, report } = await lighthouse(screen.url, flags);
    if (lhr.runtimeError) throw new Error(`Lighthouse: ${lhr.runtimeError.message}`);
    await writeFile(join(REPORTS, `${name}.html`), report[0]);
    await writeFile(join(REPORTS, `${name}.json`), report[1]);

    const score = (category: string): number => Math.round(lhr.categories[category].score * 100);
    const metric = (id: string): number => lhr.audits[id].numericValue;
    return {
      performance: score('performance'),
      accessibility: score('accessibility'),
      practices: score('best-practices'),
      seo: score('seo'),
      fcp: metric('first-contentful-paint'),
      lcp: metric('largest-contentful-paint'),
      tbt: metric('total-blocking-time'),
      cls: metric('cumulative-layout-shift'),
      cpu: lhr.environment.benchmarkIndex,
    };
  } finally {
    await browser.close();
    await rm(profile, { recursive: true, force: true });
  }
}
