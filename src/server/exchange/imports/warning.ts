import type { ImportRemark } from '#api/schema.d.ts';

/** Warnings of one kind are listed together, whatever values their messages quote. */
export interface Warning {
  kind: string;
  message: string;
}

export type RowWarning = ImportRemark & Warning;

type ValuesOf<Text> = Text extends (...values: infer Values) => string ? Values : [];

/** A warning's kind is the name of its text. */
export function warning<Texts, Kind extends keyof Texts & string>(
  texts: Texts,
  kind: Kind,
  ...values: ValuesOf<Texts[Kind]>
): Warning {
  const text = texts[kind] as string | ((...given: unknown[]) => string);
  return { kind, message: typeof text === 'string' ? text : text(...values) };
}
