interface Named {
  name?: string | undefined;
  lastName?: string | undefined;
}

/** Whom the parcel is for. A sale at the counter, or an erased order, has only its customer's name. */
export function recipientName({ name, lastName }: Named, customerName = ''): string {
  return [name, lastName].filter(Boolean).join(' ') || customerName;
}

/** The address's note and the order's, which is most often its copy. */
export function deliveryNotes(addressNote = '', orderNote = ''): string[] {
  return [...new Set([addressNote, orderNote])].filter(Boolean);
}
