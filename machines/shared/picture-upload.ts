import { assign, emit, setup } from 'xstate';
import { adminProductMessages } from '#domain/messages/admin-product.ts';
import { toFailure } from '#domain/shared/failure.ts';
import { MAX_UPLOAD_BYTES } from '#domain/shared/pictures.ts';
import { uploadPicture } from '#machines/catalogue/admin/product-edit-calls.ts';
import type { Services } from '#machines/ports.ts';

const messages = adminProductMessages.pictures;

interface PictureUploadContext {
  app: Services;
  file?: File;
  progress: number;
  refusal?: string;
}

type PictureUploadEvent =
  | { type: 'file.chosen'; file: File }
  | { type: 'upload.progressed'; fraction: number }
  | { type: 'upload.dismissed' };

function chosenFile({ file }: PictureUploadContext): File {
  if (file === undefined) throw new Error('No file was chosen.');
  return file;
}

export const pictureUploadMachine = setup({
  types: {
    input: {} as { app: Services },
    context: {} as PictureUploadContext,
    events: {} as PictureUploadEvent,
    emitted: {} as { type: 'picture.uploaded'; url: string },
    tags: {} as 'busy',
  },
  actors: { uploadPicture },
  guards: { isTooLarge: (_, file: File) => file.size > MAX_UPLOAD_BYTES },
  actions: {
    keepFile: assign((_, file: File) => ({ file, progress: 0 })),
    keepProgress: assign((_, progress: number) => ({ progress })),
    refuseSize: assign((_, file: File) => ({
      refusal: messages.refusal(file.name, messages.tooLarge),
    })),
    showFailure: assign(({ context }, { error }: { error: unknown }) => ({
      refusal: messages.refusal(chosenFile(context).name, toFailure(error).message),
    })),
    forgetRefusal: assign({ refusal: undefined }),
    handOver: emit((_, url: string) => ({ type: 'picture.uploaded' as const, url })),
  },
}).createMachine({
  id: 'pictureUpload',
  description: "L'envoi d'une seule image : un logo, le visuel d'une diapositive.",
  context: ({ input }) => ({ ...input, progress: 0 }),
  initial: 'idle',
  on: {
    'file.chosen': [
      {
        guard: { type: 'isTooLarge', params: ({ event }) => event.file },
        target: '.refused',
        actions: { type: 'refuseSize', params: ({ event }) => event.file },
      },
      {
        description: "Un nouveau fichier remplace celui qui était en cours d'envoi.",
        target: '.sending',
        actions: { type: 'keepFile', params: ({ event }) => event.file },
      },
    ],
  },
  states: {
    idle: { description: "Aucun fichier n'est en cours d'envoi." },
    sending: {
      description: "L'avancement est affiché ; l'image précédente reste en place.",
      tags: 'busy',
      on: {
        'upload.progressed': {
          actions: { type: 'keepProgress', params: ({ event }) => event.fraction },
        },
        'upload.dismissed': 'idle',
      },
      invoke: {
        id: 'uploadPicture',
        src: 'uploadPicture',
        input: ({ context, self }) => ({
          app: context.app,
          file: chosenFile(context),
          onProgress: (fraction: number) => {
            self.send({ type: 'upload.progressed', fraction });
          },
        }),
        onDone: {
          target: 'idle',
          actions: { type: 'handOver', params: ({ event }) => event.output },
        },
        onError: {
          target: 'refused',
          actions: { type: 'showFailure', params: ({ event }) => event },
        },
      },
    },
    refused: {
      description: "La cause du refus est affichée ; l'image précédente est conservée.",
      exit: 'forgetRefusal',
      on: { 'upload.dismissed': 'idle' },
    },
  },
});
