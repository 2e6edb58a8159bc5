import type { ReactElement } from 'react';
import { moneyMessages } from '#domain/messages/admin-money.ts';
import { TextField, type TextFieldProps } from '#ui/kit/text-field.tsx';

export function AmountField(props: TextFieldProps): ReactElement {
  const { unit } = moneyMessages;
  return <TextField inputMode="decimal" autoComplete="off" maxLength={40} end={unit} {...props} />;
}
