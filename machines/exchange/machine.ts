import { contextAt } from './context.ts';
import * as inputs from './inputs.ts';
import { catalogueImportSetup } from './setup.ts';

/** Hands the whole event to a guard or an action. */
function withEvent<const Type extends string>(
  type: Type,
): { type: Type; params: <Event>(args: { event: Event }) => Event } {
  return { type, params: ({ event }) => event };
}

const takesFiles = { target: 'sorting', actions: withEvent('keepFiles') } as const;
const takesNextFiles = {
  description: 'Un autre import commence.',
  target: 'sorting',
  actions: ['forgetImport', 'showInAddress', withEvent('keepFiles')],
} as const;
const showsUpload = { actions: withEvent('keepProgress') } as const;
const showsWork = {
  'work.progressed': { actions: withEvent('keepNews') },
  'contact.lost': {
    description: "L'écran le dit, et continue d'interroger le serveur.",
    actions: 'noteSilence',
  },
} as const;
const followsServer = {
  onDone: { target: 'locating', actions: withEvent('keepImport') },
  onError: [
    { guard: withEvent('isGone'), target: 'expired' },
    { target: 'unreachable', actions: withEvent('showFailure') },
  ],
} as const;

export const catalogueImportMachine = catalogueImportSetup.createMachine({
  id: 'catalogueImport',
  description:
    "L'import d'un catalogue : choisir un fichier, vérifier ses colonnes, lire l'aperçu, appliquer, annuler au besoin.",
  context: ({ input: { app } }) => contextAt(app, app.navigation.current()),
  initial: 'locating',
  on: {
    'location.changed': {
      guard: withEvent('namesAnotherImport'),
      target: '.locating',
      actions: withEvent('followAddress'),
    },
  },
  states: {
    locating: {
      description: "L'adresse nomme l'import, et le serveur dit où il en est.",
      always: [
        { guard: 'lacksImport', target: 'choosing' },
        { guard: 'isUnread', target: 'opening' },
        { guard: 'isPreviewing', target: 'comparing' },
        { guard: 'isPreviewed', target: 'reviewing' },
        { guard: 'isApplying', target: 'applying' },
        { guard: 'isApplied', target: 'reported' },
        { guard: 'isUndoing', target: 'undoing' },
        { guard: 'isUndone', target: 'undone' },
        { target: 'mapping' },
      ],
    },
    opening: {
      description: "L'import est relu, pour reprendre là où il en est.",
      tags: 'busy',
      invoke: { id: 'openImport', src: 'openImport', input: inputs.target, ...followsServer },
    },

    choosing: {
      description: 'Le tableau est à choisir. Les photos déposées avant lui attendent.',
      on: { 'files.chosen': takesFiles },
    },
    sorting: {
      description: "Le tableau part d'abord, puis les photos, un fichier après l'autre.",
      always: [
        { guard: 'hasSheetToSend', target: 'sendingSheet' },
        { guard: 'lacksImport', target: 'choosing' },
        { guard: 'hasPicturesToSend', target: 'sendingPictures' },
        { target: 'mapping' },
      ],
    },
    sendingSheet: {
      description: 'Le serveur reçoit le tableau, et reconnaît sa source et ses colonnes.',
      tags: ['busy', 'sending'],
      entry: 'startUpload',
      on: {
        'upload.progressed': showsUpload,
        'upload.cancelled': { target: 'sorting', actions: 'dropUnsentFiles' },
      },
      invoke: {
        id: 'sendSheet',
        src: 'sendSheet',
        input: inputs.sheetUpload,
        onDone: { target: 'sorting', actions: [withEvent('adoptImport'), 'showInAddress'] },
        onError: {
          description: "Le tableau précédent, s'il y en a un, reste en place.",
          target: 'sorting',
          actions: withEvent('refuseSheet'),
        },
      },
    },
    sendingPictures: {
      description: 'Une photo, ou un ZIP de photos, rejoint le tableau.',
      tags: ['busy', 'sending'],
      entry: 'startUpload',
      on: {
        'upload.progressed': showsUpload,
        'upload.cancelled': { target: 'mapping', actions: 'dropUnsentFiles' },
      },
      invoke: {
        id: 'sendPictures',
        src: 'sendPictures',
        input: inputs.pictureUpload,
        onDone: { target: 'sorting', actions: withEvent('countPictures') },
        onError: [
          {
            description: 'Sa cause est affichée, et les autres fichiers suivent.',
            guard: withEvent('isFileRefused'),
            target: 'sorting',
            actions: withEvent('setPictureAside'),
          },
          { guard: withEvent('isGone'), target: 'expired' },
          {
            description: "Les fichiers restants attendent la reprise de l'envoi.",
            target: 'mapping',
            actions: withEvent('showFailure'),
          },
        ],
      },
    },

    mapping: {
      description: 'Chaque colonne montre ses premières valeurs, et le champ où elle ira.',
      on: {
        'column.chosen': { actions: withEvent('keepColumn') },
        'question.answered': {
          description: 'Le fichier peut se lire de plusieurs façons : rien ne passe sans réponse.',
          actions: withEvent('keepAnswer'),
        },
        'files.chosen': takesFiles,
        'retry.requested': {
          guard: 'hasPicturesToSend',
          target: 'sendingPictures',
          actions: 'forgetProblem',
        },
        'preview.requested': [
          { guard: 'hasFaultyChoices', actions: 'countRefusal' },
          { target: 'comparing' },
        ],
        'import.discarded': 'discarding',
      },
    },
    comparing: {
      description: 'Le serveur compare le fichier au catalogue, sans rien modifier.',
      tags: 'busy',
      entry: 'forgetProblem',
      on: { ...showsWork, 'import.discarded': 'discarding' },
      invoke: {
        id: 'previewImport',
        src: 'previewImport',
        input: inputs.previewWork,
        ...followsServer,
      },
    },
    reviewing: {
      description: "L'aperçu montre ce qui serait créé, modifié et refusé.",
      on: {
        'import.confirmed': { guard: 'changesProducts', target: 'applying' },
        'fetching.toggled': { target: 'comparing', actions: 'toggleFetching' },
        'columns.reopened': { target: 'mapping', actions: 'forgetProblem' },
        'files.chosen': takesFiles,
        'import.discarded': 'discarding',
      },
    },
    applying: {
      description: "Les bonnes lignes sont enregistrées d'un seul tenant, ou pas du tout.",
      tags: 'busy',
      entry: 'forgetProblem',
      exit: 'forgetAnswers',
      on: showsWork,
      invoke: { id: 'applyImport', src: 'applyImport', input: inputs.work, ...followsServer },
    },
    reported: {
      description: 'Le compte rendu dit ce qui a été fait, et ce qui reste à corriger.',
      on: {
        'undo.requested': { guard: 'changesProducts', target: 'confirmingUndo' },
        'files.chosen': takesNextFiles,
      },
    },

    confirmingUndo: {
      description: "Une boîte de dialogue dit ce que fera l'annulation.",
      on: { 'undo.confirmed': 'undoing', 'undo.cancelled': 'reported' },
    },
    undoing: {
      description: 'Les produits sont rétablis, sans rendre le stock vendu depuis.',
      tags: 'busy',
      entry: 'forgetProblem',
      exit: 'forgetAnswers',
      on: showsWork,
      invoke: { id: 'undoImport', src: 'undoImport', input: inputs.work, ...followsServer },
    },
    undone: {
      description: "Le compte rendu dit ce que l'annulation a retiré et rétabli.",
      on: { 'files.chosen': takesNextFiles },
    },

    discarding: {
      description:
        "Le serveur efface le fichier et ses photos. S'il ne répond pas, ils expireront.",
      tags: 'busy',
      invoke: {
        id: 'discardImport',
        src: 'discardImport',
        input: inputs.target,
        onDone: { target: 'choosing', actions: ['forgetImport', 'showInAddress'] },
        onError: { target: 'choosing', actions: ['forgetImport', 'showInAddress'] },
      },
    },
    expired: {
      description: "Le serveur n'a plus cet import : le fichier est à déposer à nouveau.",
      on: { 'files.chosen': takesNextFiles },
    },
    unreachable: {
      description: "On ne sait pas où en est l'import. La cause est affichée.",
      on: { 'retry.requested': 'opening', 'connection.restored': 'opening' },
    },
  },
});
