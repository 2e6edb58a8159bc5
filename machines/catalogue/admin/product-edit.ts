import type { SnapshotFrom } from 'xstate';
import {
  currentUpload,
  initialContext,
  productEditSetup,
  uploadedUrl,
} from './product-edit-setup.ts';

const checking = productEditSetup.createStateConfig({
  description: 'Les vérifications se suivent ; la première qui échoue rend la main.',
  tags: 'unsaved',
  entry: 'forgetErrors',
  initial: 'uploadedFiles',
  states: {
    uploadedFiles: {
      description: "Une ligne dont le fichier a été refusé doit d'abord être corrigée ou retirée.",
      always: [{ guard: 'hasAllItsPictures', target: 'category' }, { target: '#refused' }],
    },
    category: {
      description: 'Au moins une catégorie de la boutique est cochée.',
      always: [
        { guard: 'hasKnownCategory', target: 'sizeRows' },
        { target: '#refused', actions: { type: 'showErrors', params: 'category' } },
      ],
    },
    sizeRows: {
      description: 'Les lignes incomplètes sont écartées ; les autres ont chacune leur référence.',
      always: [
        { guard: 'hasSoundSizeRows', target: 'losses' },
        { target: '#refused', actions: { type: 'showErrors', params: 'sizeRows' } },
      ],
    },
    losses: {
      description:
        "Une taille en double, ou la perte d'un stock ou d'un code, demande une confirmation.",
      always: [{ guard: 'losesNothing', target: 'colors' }, { target: 'confirmingLosses' }],
    },
    confirmingLosses: {
      description:
        'Chaque perte est nommée. De deux lignes de même taille, la première est gardée.',
      entry: 'nameLosses',
      on: { 'losses.confirmed': 'colors', 'losses.declined': '#edited' },
    },
    colors: {
      description: 'Chaque image a sa propre couleur, sauf dans une galerie.',
      always: [
        { guard: 'hasUniqueColors', target: 'images' },
        { target: '#refused', actions: { type: 'showErrors', params: 'colors' } },
      ],
    },
    images: {
      description: 'Aucune image ne figure deux fois.',
      always: [
        { guard: 'hasUniqueImages', target: 'name' },
        { target: '#refused', actions: { type: 'showErrors', params: 'images' } },
      ],
    },
    name: {
      description: 'Un produit actif a un nom.',
      always: [
        { guard: 'hasNameIfActive', target: 'numbers' },
        { target: '#refused', actions: { type: 'showErrors', params: 'name' } },
      ],
    },
    numbers: {
      description: 'Prix, stocks, poids et promotion sont lisibles et dans leurs limites.',
      always: [
        { guard: 'hasSoundNumbers', target: '#saving' },
        { target: '#refused', actions: { type: 'showErrors', params: 'numbers' } },
      ],
    },
  },
});

const form = productEditSetup.createStateConfig({
  description: 'La saisie, ses vérifications et son enregistrement.',
  initial: 'editing',
  states: {
    editing: {
      description: 'Les champs peuvent être modifiés.',
      initial: 'untouched',
      on: {
        'form.*': {
          description: 'Un champ, une taille ou une image a changé.',
          target: '.edited',
          actions: { type: 'applyEdit', params: ({ event }) => event },
        },
        'product.submitted': [
          { guard: 'hasFilesToSend', target: '.awaitingUploads' },
          { target: 'checking' },
        ],
      },
      states: {
        untouched: { description: "Rien n'a encore été modifié." },
        edited: { id: 'edited', description: "La saisie n'est pas enregistrée.", tags: 'unsaved' },
        awaitingUploads: {
          description: "L'enregistrement attend les images. Reprendre la saisie l'annule.",
          tags: ['busy', 'unsaved'],
          always: { guard: 'hasSentAllFiles', target: '#checking' },
        },
        refused: {
          id: 'refused',
          description: 'Le champ refusé dit pourquoi, et reçoit le focus.',
          tags: 'unsaved',
          entry: 'countRefusal',
        },
        saveFailed: {
          description: "L'enregistrement a échoué ; la saisie est conservée.",
          tags: 'unsaved',
          entry: 'countRefusal',
        },
        outdated: {
          description: 'Les changements des autres sont listés ; il faut enregistrer à nouveau.',
          tags: 'unsaved',
          entry: 'countRefusal',
        },
        saved: { description: 'Le formulaire montre le produit tel que le serveur le garde.' },
      },
    },
    checking: { id: 'checking', ...checking },
    saving: {
      id: 'saving',
      description: 'Le serveur doit répondre ; un second envoi est ignoré.',
      tags: ['busy', 'unsaved'],
      invoke: {
        id: 'saveProduct',
        src: 'saveProduct',
        input: ({ context }) => context,
        onDone: {
          target: 'editing.saved',
          actions: [{ type: 'fillForm', params: ({ event }) => event }, 'announceSave'],
        },
        onError: [
          {
            description: 'Le produit a changé entre-temps, ou la réponse manque.',
            guard: { type: 'needsRereading', params: ({ event }) => event },
            target: 'rereading',
            actions: { type: 'noteSilence', params: ({ event }) => event },
          },
          {
            target: 'editing.saveFailed',
            actions: { type: 'showFailure', params: ({ event }) => event },
          },
        ],
      },
    },
    rereading: {
      description: 'Le produit est relu, pour le comparer à la saisie.',
      tags: ['busy', 'unsaved'],
      invoke: {
        id: 'loadProduct',
        src: 'loadProduct',
        input: ({ context }) => context,
        onDone: [
          {
            description: "L'envoi resté sans réponse n'a rien écrit.",
            guard: { type: 'wasNotSaved', params: ({ event }) => event },
            target: 'editing.saveFailed',
            actions: 'showSilence',
          },
          {
            description: "Seule la réponse s'était perdue.",
            guard: { type: 'wasSaved', params: ({ event }) => event },
            target: 'editing.saved',
            actions: [{ type: 'fillForm', params: ({ event }) => event }, 'announceSave'],
          },
          {
            description: 'La saisie est gardée ; les autres champs prennent leur nouvelle valeur.',
            target: 'editing.outdated',
            actions: { type: 'mergeChanges', params: ({ event }) => event },
          },
        ],
        onError: {
          target: 'editing.saveFailed',
          actions: { type: 'showUnread', params: ({ event }) => event },
        },
      },
    },
  },
});

const uploads = productEditSetup.createStateConfig({
  description: 'Les fichiers choisis partent un à un, pendant que la saisie continue.',
  initial: 'idle',
  states: {
    idle: {
      id: 'noUpload',
      description: "Aucun fichier n'attend.",
      entry: 'releaseFile',
      always: { guard: 'hasFilesToSend', target: 'working', actions: 'takeNextFile' },
    },
    working: {
      description: 'Le premier fichier de la file est traité.',
      tags: 'uploading',
      initial: 'sending',
      always: {
        description: 'Sa ligne a été supprimée, ou a reçu un autre fichier.',
        guard: 'isUploadAbandoned',
        target: 'idle',
      },
      states: {
        sending: {
          description: "Sa ligne montre l'avancement de l'envoi.",
          on: { 'upload.progressed': { actions: 'keepProgress' } },
          invoke: {
            id: 'uploadPicture',
            src: 'uploadPicture',
            input: ({ context, self }) => ({
              app: context.app,
              file: currentUpload(context).file,
              onProgress: (fraction: number) => {
                self.send({ type: 'upload.progressed', fraction });
              },
            }),
            onDone: {
              target: 'detectingColor',
              actions: { type: 'keepPicture', params: ({ event }) => event },
            },
            onError: {
              description: "Sa ligne donne la cause de l'échec.",
              target: '#noUpload',
              actions: { type: 'showUploadFailure', params: ({ event }) => event },
            },
          },
        },
        detectingColor: {
          description: "Le serveur cherche la couleur dominante de l'image.",
          invoke: {
            id: 'detectColor',
            src: 'detectColor',
            input: ({ context }) => ({ app: context.app, url: uploadedUrl(context) }),
            onDone: {
              description: "Elle est proposée, sauf si l'administrateur en a déjà choisi une.",
              target: '#noUpload',
              actions: { type: 'proposeColor', params: ({ event }) => event },
            },
            onError: { description: 'La ligne garde sa couleur.', target: '#noUpload' },
          },
        },
      },
    },
  },
});

export const productEditMachine = productEditSetup.createMachine({
  id: 'productEdit',
  description: "La modification d'un produit par un administrateur.",
  context: ({ input }) => initialContext(input),
  initial: 'loading',
  states: {
    loading: {
      description: 'Le produit est lu sur le serveur.',
      entry: 'forgetErrors',
      invoke: {
        id: 'loadProduct',
        src: 'loadProduct',
        input: ({ context }) => context,
        onDone: { target: 'open', actions: { type: 'fillForm', params: ({ event }) => event } },
        onError: {
          target: 'loadFailed',
          actions: { type: 'showFailure', params: ({ event }) => event },
        },
      },
    },
    loadFailed: {
      description: "La cause de l'échec est affichée, avec un bouton pour réessayer.",
      on: { 'retry.requested': 'loading', 'connection.restored': 'loading' },
    },
    open: {
      description: 'Le formulaire est affiché.',
      type: 'parallel',
      states: { form, uploads },
    },
  },
});

export type ProductEditSnapshot = SnapshotFrom<typeof productEditMachine>;
