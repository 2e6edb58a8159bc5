/** What XML cannot hold or would alter, and an underscore that would be read as an escape. */
const NEEDS_CODE = /[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]|_(?=x[\da-f]{4})/giu;
const CODE = /_x([\da-f]{4})_/gi;

export function escapeText(text: string): string {
  return text
    .replace(
      NEEDS_CODE,
      (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Undoes Excel's own escapes, once the XML is parsed. */
export function unescapeText(text: string): string {
  return text.replace(CODE, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
