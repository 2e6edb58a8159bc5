import { validationMessages } from '#domain/messages/validation.ts';
import { isBlank, visibleText } from '#domain/shared/text.ts';

const MIN_PASSWORD_LENGTH = 8;
const EMAIL = /^[^\s@,;:<>()"\\\p{C}]+@(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,}$/u;

/** Each check answers the message to show, or `undefined` when the value is fine. */
export function checkName(name: string): string | undefined {
  return isBlank(name) ? validationMessages.nameRequired : undefined;
}

export function normalizeEmail(email: string): string {
  return visibleText(email).normalize('NFC').toLowerCase();
}

export function checkEmail(email: string): string | undefined {
  if (isBlank(email)) return validationMessages.emailRequired;
  // What pasting adds is dropped, but a NUL is nothing that anyone typed or pasted.
  const isSound = !email.includes('\0') && EMAIL.test(normalizeEmail(email));
  return isSound ? undefined : validationMessages.emailInvalid;
}

export function checkPassword(password: string): string | undefined {
  const isStrong =
    Array.from(password.normalize('NFC')).length >= MIN_PASSWORD_LENGTH &&
    /\p{Ll}/u.test(password) &&
    /\p{Lu}/u.test(password) &&
    /\p{Nd}/u.test(password);
  return isStrong ? undefined : validationMessages.passwordWeak;
}

/** The password rule comes first: a mismatch is reported only once the password is acceptable. */
export function checkNewPassword(
  password: string,
  confirmation: string,
): { password?: string; confirmation?: string } {
  const weakness = checkPassword(password);
  if (weakness !== undefined) return { password: weakness };
  return password === confirmation ? {} : { confirmation: validationMessages.passwordMismatch };
}
