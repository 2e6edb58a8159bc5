import { DEFAULT_SETTINGS } from '#domain/settings/settings.ts';
import { networkFailure } from '#domain/shared/failure.ts';
import { settingsMachine } from '#machines/settings/settings.ts';
import { after, done, failed } from '../support/model.ts';

const come = (splashSeconds) => done('loadSettings', { ...DEFAULT_SETTINGS, splashSeconds });

export const settingsModel = {
  machine: settingsMachine,
  input: { clock: { now: () => 0 } },
  moves: {
    'the settings come': come(0),
    'the settings come with a five-second spinner': come(5),
    'the settings do not come': failed('loadSettings', networkFailure()),
    'tries again': { type: 'retry.requested' },
    'the connection comes back': { type: 'connection.restored' },
    "the spinner's time is over": after('restOfSplashTime'),
    'fresher settings come': {
      type: 'settings.changed',
      settings: { ...DEFAULT_SETTINGS, priceDecimals: 1 },
    },
  },
};
