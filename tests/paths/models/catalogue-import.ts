import { importLocation } from '#domain/exchange/import-address.ts';
import { MAX_IMPORT_FILE_BYTES } from '#domain/exchange/import-files.ts';
import { Failure, networkFailure } from '#domain/shared/failure.ts';
import { catalogueImportMachine } from '#machines/exchange/machine.ts';
import { isWorking } from '#machines/exchange/work.ts';
import { done, failed } from '../support/model.ts';
import { appAt, eachState, goesTo } from '../support/screen-moves.ts';

/** For each state that follows the server: its work, and the import's status during it and after. */
export const WORKS = {
  comparing: { id: 'previewImport', during: 'previewing', after: 'previewed' },
  applying: { id: 'applyImport', during: 'applying', after: 'applied' },
  undoing: { id: 'undoImport', during: 'undoing', after: 'undone' },
};
const INVOKED = { opening: 'openImport', sendingPictures: 'sendPictures' };

/** A barren import has only refused rows. In the model, an id says what the import is. */
export const LINKED = ['previewing', 'applying', 'undoing', 'barren'];

const refusal = (status) => new Failure({ code: 'refused', message: '', status });
const chooses = (...names) => ({
  type: 'files.chosen',
  files: names.map((name) => ({
    name,
    size: name === 'enorme.csv' ? MAX_IMPORT_FILE_BYTES + 1 : 9,
  })),
});
const when = (holds, sample) => (state) => holds(state) && sample;
const hasFewPictures = ({ context }) => context.pictures.length === 0;

const importOf = (_id, status, fetches = false) => ({
  _id,
  status,
  pictures: { fetches },
  counts: { created: _id === 'barren' ? 0 : 1, updated: 0 },
  sheet: { columns: ['name', 'price', 'stock'].map((field, index) => ({ index, field })) },
});

const inWork =
  (sample) =>
  ({ value, context }) =>
    WORKS[value] && sample(WORKS[value], context);
const ends = (status) =>
  inWork((work, { id, fetchesPictures }) =>
    done(work.id, importOf(id, status(work), fetchesPictures)),
  );
const fails =
  (error) =>
  ({ value }) => {
    const id = WORKS[value]?.id ?? INVOKED[value];
    return id && failed(id, error);
  };

/** Work that was under way when contact was lost has ended since. */
function statusRead({ id, current }) {
  if (current === undefined) return id === 'barren' ? 'applied' : id;
  return (
    Object.values(WORKS).find(({ during }) => during === current.status)?.after ?? current.status
  );
}

const sendsBrokenPicture = ({ context }) =>
  context.pictures[context.sentPictures]?.name === 'abimee.png';

export const catalogueImportModel = {
  machine: catalogueImportMachine,
  input: { app: appAt(importLocation()) },
  cases: (state, move) =>
    /^(chooses|goes back|the server fails)/.test(move) ? eachState(state) : 0,
  facts: ({ id, current, sheet, pictures, sentPictures, chosen, isOutOfTouch }) => [
    id,
    current?.status,
    sheet?.name,
    pictures.slice(sentPictures).map(({ name }) => name),
    pictures.length > 0,
    chosen?.length,
    isOutOfTouch,
  ],
  moves: {
    'chooses a sheet': chooses('tarif.csv'),
    'chooses a sheet of bad rows': chooses('barren.csv'),
    'chooses a sheet that is too large': chooses('enorme.csv'),
    'chooses two pictures': when(hasFewPictures, chooses('abimee.png', 'photo.png')),
    'the upload advances': { type: 'upload.progressed', fraction: 0.5 },
    'stops the upload': { type: 'upload.cancelled' },
    'the sheet arrives': ({ context: { sheet } }) =>
      sheet && done('sendSheet', importOf(sheet.name.replace('.csv', ''), 'mapping')),
    'the sheet is lost': failed('sendSheet', networkFailure()),
    'the picture arrives': (state) =>
      !sendsBrokenPicture(state) && done('sendPictures', importOf(state.context.id, 'mapping')),
    'the picture is refused': when(sendsBrokenPicture, failed('sendPictures', refusal(415))),
    'drops the names': { type: 'column.chosen', index: 0, field: '' },
    'picks the names': { type: 'column.chosen', index: 0, field: 'name' },
    'answers a question': { type: 'question.answered', topic: 'promo', answer: 'price' },
    'asks for the preview': { type: 'preview.requested' },
    'ticks the download': { type: 'fetching.toggled' },
    'reopens the columns': { type: 'columns.reopened' },
    confirms: { type: 'import.confirmed' },
    'the work starts': inWork(
      ({ during }, { id, current }) =>
        !isWorking(current) && { type: 'work.progressed', current: importOf(id, during) },
    ),
    'contact is lost': inWork(
      (_, { current, isOutOfTouch }) =>
        isWorking(current) && !isOutOfTouch && { type: 'contact.lost' },
    ),
    'the work ends': ends(({ after }) => after),
    'the order is lost': (state) =>
      state.value !== 'comparing' &&
      ['previewed', 'applied'].includes(state.context.current?.status) &&
      ends(() => state.context.current.status)(state),
    'the import is gone': fails(refusal(404)),
    'the server fails': fails(refusal(500)),
    'asks to undo': { type: 'undo.requested' },
    'confirms the undoing': { type: 'undo.confirmed' },
    'keeps the import': { type: 'undo.cancelled' },
    discards: { type: 'import.discarded' },
    'it is discarded': done('discardImport', {}),
    'it is not discarded': failed('discardImport', networkFailure()),
    retries: { type: 'retry.requested' },
    'finds the network again': { type: 'connection.restored' },
    'it is read': ({ value, context }) =>
      value === 'opening' && done('openImport', importOf(context.id, statusRead(context))),
    'goes back to the start': when(({ value }) => !WORKS[value], goesTo(importLocation())),
    ...Object.fromEntries(
      LINKED.map((id) => [
        `follows a link: ${id}`,
        when(({ value }) => value === 'choosing', goesTo(importLocation({ id }))),
      ]),
    ),
  },
};
