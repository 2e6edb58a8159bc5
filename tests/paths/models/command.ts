import { networkFailure } from '#domain/shared/failure.ts';
import { createProduct, deleteProduct } from '#machines/catalogue/admin/products.ts';
import { commandMachine } from '#machines/shared/command.ts';
import { done, failed } from '../support/model.ts';
import { KIBBLE } from '../support/samples.ts';

const asks = ({ command }) => command?.confirmation !== undefined;

export const commandModel = {
  machine: commandMachine,
  input: {},
  facts: asks,
  cases: ({ context }) => asks(context),
  moves: {
    'adds a product': { type: 'command.requested', command: createProduct },
    'deletes a product': { type: 'command.requested', command: deleteProduct(KIBBLE) },
    confirms: { type: 'command.confirmed' },
    cancels: { type: 'command.cancelled' },
    'the server agrees': done('run'),
    'the call does not get through': failed('run', networkFailure()),
  },
};
