import { catalogueMessages } from '#domain/messages/catalogue.ts';
import type { Failure } from '#domain/shared/failure.ts';
import type { Master } from '../background/master.js';
import { refusal } from '../http/refusals.ts';
import { sniffFormat } from './formats.ts';
import { makeMaster, measure } from './imaging.ts';

const MAX_PIXELS = 100_000_000;

const messages = catalogueMessages.picture;

function refuseFile(status: number, code: string, message: string): Failure {
  return refusal(status, code, message, { fields: { file: message } });
}

function refuseAsDamaged(): never {
  throw refuseFile(400, 'damaged_picture', messages.damaged);
}

/** The checks that need no decoding. It answers the picture's number of pixels. */
export async function checkUpload(file: Buffer): Promise<number> {
  const format = sniffFormat(file);
  if (!format?.isAccepted) {
    const message = format ? messages.unsupportedFormat(format.name) : messages.wrongType;
    throw refuseFile(415, 'wrong_type', message);
  }
  const { width, height } = await measure(file).catch(refuseAsDamaged);
  if (width * height > MAX_PIXELS) throw refuseFile(413, 'too_large', messages.tooManyPixels);
  return width * height;
}

/** The master of an uploaded file. The cheap checks come first, so a refusal is quick. */
export async function readUpload(file: Buffer): Promise<Master> {
  return (await makeMaster(file, await checkUpload(file))) ?? refuseAsDamaged();
}
