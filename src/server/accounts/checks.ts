import { checkEmail, checkName, checkPassword } from '#domain/accounts/account.ts';
import { refuseIfInvalid } from '#server/platform/http/refusals.ts';

interface AccountFields {
  name?: string;
  email?: string;
  password?: string;
}

/** Checks the fields that were sent. */
export function refuseInvalidAccount({ name, email, password }: AccountFields): void {
  refuseIfInvalid({
    name: name === undefined ? undefined : checkName(name),
    email: email === undefined ? undefined : checkEmail(email),
    password: password === undefined ? undefined : checkPassword(password),
  });
}
