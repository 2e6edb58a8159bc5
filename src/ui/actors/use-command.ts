import { commandMachine, type Command } from '#machines/shared/command.ts';
import { useScreen } from './use-screen.ts';

export interface CommandView {
  request: <Result>(command: Command<Result>) => void;
  isBusy: boolean;
  /** The question to ask, while the machine waits for its answer. */
  confirmation: Command['confirmation'];
  confirm: () => void;
  cancel: () => void;
}

export function useCommand(): CommandView {
  const [snapshot, send] = useScreen(commandMachine, {});
  return {
    request: (command) => {
      send({ type: 'command.requested', command });
    },
    isBusy: snapshot.hasTag('busy'),
    confirmation: snapshot.matches('confirming')
      ? snapshot.context.command?.confirmation
      : undefined,
    confirm: () => {
      send({ type: 'command.confirmed' });
    },
    cancel: () => {
      send({ type: 'command.cancelled' });
    },
  };
}
