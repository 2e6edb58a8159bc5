import { moneyMessages } from '#domain/messages/admin-money.ts';
import { Failure, isUnanswered, toFailure } from '#domain/shared/failure.ts';

/**
 * Sends a write that bears an `Idempotency-Key`. When its answer is lost, sending it again is how to
 * learn what became of it: the server answers as it did, and books nothing more.
 */
export async function bookOnce<Result>(send: () => Promise<Result>): Promise<Result> {
  try {
    return await send();
  } catch (error) {
    if (!isUnanswered(error)) throw error;
  }
  try {
    return await send();
  } catch (error) {
    const { code, status } = toFailure(error);
    if (code !== 'network' && code !== 'unexpected') throw error;
    throw new Failure({ code, status, message: moneyMessages.refusals.unanswered });
  }
}
