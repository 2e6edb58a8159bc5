import { networkFailure } from '#domain/shared/failure.ts';
import { pictureUploadMachine } from '#machines/shared/picture-upload.ts';
import { done, failed } from '../support/model.ts';
import { eachState } from '../support/screen-moves.ts';

export const TWENTY_MEGABYTES = 20 * 1024 * 1024;

const chooses = (name, size) => ({ type: 'file.chosen', file: { name, size } });

export const pictureUploadModel = {
  machine: pictureUploadMachine,
  input: {},
  cases: eachState,
  moves: {
    'chooses a picture': chooses('logo.png', 100),
    'chooses a file that is too large': chooses('poster.png', TWENTY_MEGABYTES + 1),
    'half of it is sent': { type: 'upload.progressed', fraction: 0.5 },
    'it is stored': done('uploadPicture', '/logo.png'),
    'it does not get through': failed('uploadPicture', networkFailure()),
    dismisses: { type: 'upload.dismissed' },
  },
};
