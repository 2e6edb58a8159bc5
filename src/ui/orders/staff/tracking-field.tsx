import type { ReactElement } from 'react';
import { orderStaffMessages } from '#domain/messages/order-staff.ts';
import { TextField } from '#ui/kit/text-field.tsx';

interface TrackingFieldProps {
  value: string;
  error?: string;
  onChange: (trackingNumber: string) => void;
}

export function TrackingField({ value, error, onChange }: TrackingFieldProps): ReactElement {
  return (
    <TextField
      name="trackingNumber"
      label={orderStaffMessages.ship.trackingNumber}
      optional
      autoComplete="off"
      autoCapitalize="characters"
      spellCheck={false}
      maxLength={60}
      value={value}
      error={error}
      onChange={onChange}
    />
  );
}
