/** `figure` is a number or a flag, and `figures` is those that an object holds directly. */
type Shape = 'figure' | 'figures' | 'text' | { [key: string]: Shape };

const LINE: Shape = { name: 'text', size: 'text', color: 'text', qty: 'figure', price: 'figure' };
const PERSON: Shape = { isAdmin: 'figure' };

/** All that may leave the shop's tab, by its place in a context. Text is only the catalogue's. */
const ALLOWED: Record<string, Shape> = {
  agreed: { lines: LINE, quote: 'figures' },
  candidate: LINE,
  count: 'figure',
  customer: PERSON,
  failure: { status: 'figure' },
  highlighted: 'figure',
  index: 'figure',
  isFocused: 'figure',
  isHovered: 'figure',
  isUploading: 'figure',
  lines: LINE,
  listing: 'figures',
  outcome: { lines: LINE, addedUnits: 'figure' },
  pageSize: 'figure',
  product: { name: 'text' },
  progress: 'figure',
  quote: 'figures',
  refusals: 'figure',
  rules: 'figures',
  selection: { size: 'text', color: 'text', qty: 'figure', picture: 'figure' },
  settings: 'figures',
  total: 'figure',
  user: PERSON,
  view: 'figures',
};

/** They are no data, so their absence is not worth a mention. */
const PLUMBING = ['app', 'ports', 'services'];

export interface Redacted {
  shown: Record<string, unknown>;
  /** The names of the context's fields that hold something, of which nothing is shown. */
  hidden: string[];
}

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === 'object' && value !== null ? Object.entries(value) : [];
}

function keepFields(
  value: unknown,
  shapeOf: (key: string) => Shape | undefined,
): Redacted['shown'] {
  const fields = entriesOf(value).map(([key, field]) => [key, keep(field, shapeOf(key))] as const);
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
}

function within(shapes: Record<string, Shape>): (key: string) => Shape | undefined {
  return (key) => (Object.hasOwn(shapes, key) ? shapes[key] : undefined);
}

function keep(value: unknown, shape: Shape | undefined): unknown {
  if (shape === 'text') return typeof value === 'string' ? value : undefined;
  if (shape === 'figure') return ['number', 'boolean'].includes(typeof value) ? value : undefined;
  if (shape === undefined || typeof value !== 'object' || value === null) return undefined;
  if (Array.isArray(value)) return value.map((item) => keep(item, shape));
  return keepFields(value, shape === 'figures' ? () => 'figure' : within(shape));
}

/** Copies what is allowed into plain data. A field that nobody has listed stays hidden. */
export function redact(context: unknown): Redacted {
  const shown = keepFields(context, within(ALLOWED));
  const hidden = entriesOf(context)
    .filter(
      ([key, value]) =>
        value !== undefined && !Object.hasOwn(shown, key) && !PLUMBING.includes(key),
    )
    .map(([key]) => key);
  return { shown, hidden };
}
