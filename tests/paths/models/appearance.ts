import { appearanceMachine } from '#machines/shell/appearance.ts';

const DEVICES = [
  { system: 'light' },
  { system: 'dark' },
  { system: 'light', chosen: 'dark' },
  { system: 'dark', chosen: 'light' },
  { system: 'dark', chosen: 'sepia' },
];

export const appearanceModels = DEVICES.map(({ system, chosen }) => ({
  machine: appearanceMachine,
  title: `on a ${system} device that has stored ${chosen ?? 'nothing'}`,
  system,
  chosen,
  input: { storage: { read: () => chosen }, appearance: { systemMode: () => system } },
  moves: {
    'toggles the theme': { type: 'mode.toggled' },
    'another tab restores the first choice': { type: 'storage.changed' },
  },
}));
