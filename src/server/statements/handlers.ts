import { statementMessages as messages } from '#domain/messages/statements.ts';
import { toDinars, toMillimes, type Millimes } from '#domain/money.ts';
import { lackOf, nameMapping, type StatementMapping } from '#domain/statement-columns.ts';
import { hasNewLines, parseReceived } from '#domain/statement-lines.ts';
import { fold } from '#domain/text.ts';
import type { Upload } from '../http/bodies.ts';
import type { Handlers } from '../http/handler.ts';
import { conflict, invalid } from '../http/refusals.ts';
import { recordPayment } from '../money/payments.ts';
import type { Shop } from '../shop.ts';
import { recallMapping, rememberMapping } from './mappings.ts';
import { readStatement, type Statement } from './read.ts';
import { reviewStatement } from './review.ts';
import { markSeen } from './seen.ts';

function readReceived(typed: string | undefined): Millimes | undefined {
  if (typed === undefined) return undefined;
  const received = parseReceived(typed);
  if (received === undefined) throw invalid({ received: messages.notAnAmount });
  return received;
}

export function statementHandlers({
  db,
  now,
}: Shop): Handlers<'previewStatement' | 'importStatement'> {
  async function read(
    { bytes }: Upload,
    courier: string,
    chosen: StatementMapping,
  ): Promise<Statement> {
    if (fold(courier) === '') throw invalid({ courier: messages.courierRequired });
    return readStatement(bytes, chosen, await recallMapping(db, courier));
  }

  return {
    async previewStatement({ query: { courier = '', ...chosen }, readFile }) {
      const statement = await read(await readFile(), courier, chosen);
      return (await reviewStatement(db, courier, statement)).preview;
    },

    async importStatement({ query, readFile, caller }) {
      const { courier = '', received: typed, digest, ...chosen } = query;
      const statement = await read(await readFile(), courier, chosen);
      const stated = readReceived(typed);
      const { mapping, columns } = statement.file;
      const lack = lackOf(mapping);
      if (lack) throw invalid({ file: messages.lacks[lack] });

      return db.transaction().execute(async (trx) => {
        const { preview, payable: lines } = await reviewStatement(trx, courier, statement);
        if (digest !== undefined && digest !== preview.digest)
          throw conflict('statement_changed', messages.changed);
        if (!hasNewLines(preview.lines)) throw conflict('nothing_new', messages.nothingNew);
        const received = stated ?? toMillimes(preview.expected);
        const note = messages.note(
          preview.lines.filter(({ outcome }) => outcome === 'unreadable').length,
        );
        const payment = await recordPayment(
          trx,
          { courier, lines, received, note },
          { by: caller, at: now() },
        );
        await markSeen(trx, courier, lines, payment);
        await rememberMapping(trx, courier, nameMapping(mapping, columns));
        return { payment, received: toDinars(received), statement: preview };
      });
    },
  };
}
