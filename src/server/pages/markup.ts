/** Text that is already HTML or XML. Whatever else goes into `markup` is escaped. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content === false || content === undefined) return '';
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return String(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A template's own line breaks vanish beside a tag or a value, and are a space inside a tag. */
function withoutIndentation(part: string): string {
  return part.replace(/(?<=^|>)\n\s*|\n\s*(?=<|$)/g, '').replace(/\n\s*/g, ' ');
}

export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  const pieces = parts.map((part, index) => withoutIndentation(part) + sourceOf(contents[index]));
  return new Markup(pieces.join(''));
}

/** JSON for a script element, which only a `<` could end or turn into a comment. */
export function scriptJson(value: unknown): Markup {
  return new Markup(JSON.stringify(value).replaceAll('<', '\\u003c'));
}
