interface Named {
  name?: string | undefined;
  lastName?: string | undefined;
}

/** Whom the parcel is for. A sale at the counter, or an erased order, has only its customer's name. */
export function recipientName({ name, lastName }: Named, customerName = ''): string {
  return [name, lastName].filter(Boolean).join(' ') || customerName;
}
