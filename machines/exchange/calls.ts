import { fromPromise } from 'xstate';
import type { CatalogueImport } from '#api/schema.d.ts';
import type { Services } from '#machines/ports.ts';
import { dataOf } from '#machines/shared/answers.ts';

export interface Target {
  app: Services;
  id: string;
}

export interface Upload {
  app: Services;
  file: File;
  onProgress: (fraction: number) => void;
}

export interface SheetUpload extends Upload {
  tab?: string;
  replaces?: string;
}

interface UploadOptions {
  body: { file: File };
  bodySerializer: () => FormData;
  fetch: (request: Request) => Promise<Response>;
}

function optionsOf({ app, file, onProgress }: Upload): UploadOptions {
  const parts = new FormData();
  parts.set('file', file);
  return {
    body: { file },
    bodySerializer: () => parts,
    fetch: app.network.withProgress(onProgress),
  };
}

export function readImport({ app, id }: Target, signal: AbortSignal): Promise<CatalogueImport> {
  return dataOf(app.api.GET('/api/imports/{id}', { params: { path: { id } }, signal }));
}

function discard({ app, id }: Target): Promise<unknown> {
  return dataOf(app.api.DELETE('/api/imports/{id}', { params: { path: { id } } }));
}

export const openImport = fromPromise<CatalogueImport, Target>(({ input, signal }) =>
  readImport(input, signal),
);

export const discardImport = fromPromise<unknown, Target>(({ input }) => discard(input));

export const sendSheet = fromPromise<CatalogueImport, SheetUpload>(async ({ input, signal }) => {
  const { app, file, tab, replaces } = input;
  const params = { query: { fileName: file.name, sheet: tab } };
  const started = await dataOf(
    app.api.POST('/api/imports', { params, ...optionsOf(input), signal }),
  );
  // Nobody need wait for this: a draft that stays behind expires.
  if (replaces !== undefined) discard({ app, id: replaces }).catch(() => undefined);
  return started;
});

export const sendPictures = fromPromise<CatalogueImport, Upload & Target>(({ input, signal }) => {
  const params = { path: { id: input.id }, query: { fileName: input.file.name } };
  return dataOf(
    input.app.api.POST('/api/imports/{id}/pictures', { params, ...optionsOf(input), signal }),
  );
});
