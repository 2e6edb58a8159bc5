import { SIZE_LISTS } from '#domain/catalogue/product-form-edits.ts';
import type { PlainFields, SizeFields, SizeTexts } from '#domain/catalogue/product-form.ts';
import type {
  ProductEditContext,
  ProductEditEvent,
} from '#machines/catalogue/admin/product-edit-setup.ts';
import type { ProductEditSnapshot } from '#machines/catalogue/admin/product-edit.ts';
import type { FieldBinding } from '#ui/actors/use-form.ts';

/** What each part of the form draws from, and sends to. */
export interface Editor extends ProductEditContext {
  snapshot: ProductEditSnapshot;
  send: (event: ProductEditEvent) => void;
}

export function plainField<Name extends keyof PlainFields>(
  { form, errors, send }: Editor,
  name: Name,
): FieldBinding<PlainFields[Name]> {
  return {
    name,
    value: form[name],
    error: errors[name],
    onChange: (value) => {
      send({ type: 'form.fieldsChanged', changes: { [name]: value } });
    },
  };
}

export function sizeField(
  { form, errors, send }: Editor,
  size: SizeFields,
  part: keyof SizeTexts,
): FieldBinding<string> {
  const name = `${SIZE_LISTS[part]}.${form.sizes.indexOf(size)}`;
  return {
    name,
    value: size[part],
    error: errors[name],
    onChange: (value) => {
      send({ type: 'form.sizeChanged', key: size.key, changes: { [part]: value } });
    },
  };
}

export const AMOUNT_INPUT = { inputMode: 'decimal', autoComplete: 'off', maxLength: 40 } as const;
export const COUNT_INPUT = { ...AMOUNT_INPUT, inputMode: 'numeric' } as const;
