import { FIRST_ANSWERS_ID, type FirstAnswers } from '#domain/shared/first-calls.ts';
import { markup, scriptJson } from './markup.ts';
import { paintScreen } from './paint/screen.ts';
import { previewTags } from './preview.ts';
import { sceneOf, type Visit } from './visit.ts';
import type { WebBuild } from './web-build.ts';

export interface WrittenPage {
  status: 200 | 404;
  html: string;
}

export function writePage(build: WebBuild, visit: Visit, answers: FirstAnswers): WrittenPage {
  const scene = sceneOf(visit, answers);
  const { body, preloads } = paintScreen(scene, build.hero);
  const fonts = build.fonts.map(
    (href) => markup`<link rel="preload" as="font" type="font/woff2" crossorigin href="${href}">`,
  );
  const scripts = build
    .scriptsOf(visit.screen)
    .map(
      (href) => markup`<link rel="modulepreload" fetchpriority="low" crossorigin href="${href}">`,
    );
  const html = build.fill({
    head: markup`${previewTags(scene)}${preloads}${fonts}${scripts}`,
    // An owner who has given the splash a duration wants it seen.
    screen: scene.settings.splashSeconds > 0 ? undefined : body,
    data: markup`<script type="application/json" id="${FIRST_ANSWERS_ID}">${scriptJson(answers)}</script>`,
  });
  return { status: scene.isMissing ? 404 : 200, html };
}
