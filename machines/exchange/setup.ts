import { assign, setup } from 'xstate';
import type { CatalogueImport } from '#api/schema.d.ts';
import { importLocation, readImportAddress } from '#domain/exchange/import-address.ts';
import { withField } from '#domain/exchange/import-columns.ts';
import { checkMapping } from '#domain/exchange/import-fields.ts';
import { sortFiles } from '#domain/exchange/import-files.ts';
import { openQuestions, type Topic } from '#domain/exchange/import-questions.ts';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import { toFailure } from '#domain/shared/failure.ts';
import type { Services } from '#machines/ports.ts';
import { discardImport, openImport, sendPictures, sendSheet } from './calls.ts';
import {
  answersOf,
  changedCount,
  contextAt,
  hasOpenQuestions,
  mappingOf,
  unsentPictures,
  type ImportContext,
  type ImportEvent,
} from './context.ts';
import { applyImport, previewImport, undoImport } from './work.ts';

interface Answered {
  output: CatalogueImport;
}

interface Failed {
  error: unknown;
}

const FILE_REFUSALS = [400, 413, 415];

/** The server names a picture that it refuses, but not a sheet. */
function refusalOf(file: File | undefined, error: unknown): string {
  const { message } = toFailure(error);
  if (file === undefined || message.includes(file.name)) return message;
  return importScreenMessages.files.refusal(file.name, message);
}

function isAsking({ sheet }: CatalogueImport): boolean {
  return openQuestions(sheet?.questions ?? [], sheet?.answers ?? {}).length > 0;
}

function hasStatus(
  status: CatalogueImport['status'],
): (args: { context: ImportContext }) => boolean {
  return ({ context }) => context.current?.status === status;
}

export const catalogueImportSetup = setup({
  types: {
    input: {} as { app: Services },
    context: {} as ImportContext,
    events: {} as ImportEvent,
    tags: {} as 'busy' | 'sending',
  },
  actors: {
    openImport,
    sendSheet,
    sendPictures,
    previewImport,
    applyImport,
    undoImport,
    discardImport,
  },
  guards: {
    namesAnotherImport: ({ context }, { location }: { location: string }) =>
      readImportAddress(location).id !== context.id,
    lacksImport: ({ context }) => context.id === undefined,
    isUnread: ({ context }) => context.current === undefined,
    hasSheetToSend: ({ context }) => context.sheet !== undefined,
    hasPicturesToSend: ({ context }) => unsentPictures(context).length > 0,
    isPreviewing: hasStatus('previewing'),
    isPreviewed: hasStatus('previewed'),
    isApplying: hasStatus('applying'),
    isApplied: hasStatus('applied'),
    isUndoing: hasStatus('undoing'),
    isUndone: hasStatus('undone'),
    isFileRefused: (_, { error }: Failed) => FILE_REFUSALS.includes(toFailure(error).status),
    isGone: (_, { error }: Failed) => toFailure(error).status === 404,
    hasFaultyChoices: ({ context }) =>
      checkMapping(mappingOf(context)) !== undefined || hasOpenQuestions(context),
    changesProducts: ({ context }) => changedCount(context.current) > 0,
  },
  actions: {
    followAddress: assign(({ context }, { location }: { location: string }) =>
      contextAt(context.app, location),
    ),
    showInAddress: ({ context: { app, id } }) => {
      app.navigation.go(importLocation({ id }), { replace: true });
    },
    forgetImport: assign(({ context }) => contextAt(context.app, importLocation())),
    keepFiles: assign(({ context }, { files, tab }: { files: File[]; tab?: string }) => {
      const { sheet, pictures, setAside } = sortFiles(files);
      return {
        sheet,
        tab,
        pictures: [...context.pictures, ...pictures],
        setAside,
        problem: undefined,
      };
    }),
    startUpload: assign({ progress: 0 }),
    keepProgress: assign((_, { fraction }: { fraction: number }) => ({ progress: fraction })),
    adoptImport: assign(({ context: { sheet } }, { output }: Answered) => ({
      id: output._id,
      sheet: undefined,
      sent: sheet && { file: sheet, otherTabs: output.sheet?.others ?? [] },
      current: output,
      sentPictures: 0,
      chosen: undefined,
      answers: undefined,
      fetchesPictures: false,
    })),
    refuseSheet: assign(({ context }, { error }: Failed) => ({
      sheet: undefined,
      problem: refusalOf(context.sheet, error),
    })),
    countPictures: assign(({ context }, { output }: Answered) => ({
      current: output,
      sentPictures: context.sentPictures + 1,
    })),
    setPictureAside: assign(
      ({ context: { pictures, sentPictures, setAside } }, { error }: Failed) => ({
        pictures: pictures.filter((_, rank) => rank !== sentPictures),
        setAside: [...setAside, refusalOf(pictures[sentPictures], error)],
      }),
    ),
    dropUnsentFiles: assign({
      sheet: undefined,
      pictures: ({ context }) => context.pictures.slice(0, context.sentPictures),
    }),
    keepColumn: assign(({ context }, choice: { index: number; field: string }) => ({
      chosen: withField(mappingOf(context), choice),
    })),
    keepAnswer: assign(({ context }, { topic, answer }: { topic: Topic; answer: string }) => ({
      answers: { ...answersOf(context), [topic]: answer },
    })),
    countRefusal: assign({ refusals: ({ context }) => context.refusals + 1 }),
    toggleFetching: assign({ fetchesPictures: ({ context }) => !context.fetchesPictures }),
    keepNews: assign((_, { current }: { current: CatalogueImport }) => ({
      current,
      isOutOfTouch: false,
    })),
    noteSilence: assign({ isOutOfTouch: true }),
    keepImport: assign((_, { output }: Answered) => ({
      current: output,
      fetchesPictures: output.pictures.fetches,
      answers: undefined,
      // An open question is shown as a question, and not as a failure.
      problem: isAsking(output) ? undefined : output.failure,
    })),
    showFailure: assign((_, { error }: Failed) => ({ problem: toFailure(error).message })),
    forgetProblem: assign({ problem: undefined, isOutOfTouch: false }),
    // The catalogue changes long after the call that asked for it, which is all that the cache sees.
    forgetAnswers: ({ context }) => context.app.answers?.forget(),
  },
});
