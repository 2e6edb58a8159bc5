/** Reads back a list of texts that was stored as JSON. */
export function parseList(json: string): string[] {
  const list: unknown = JSON.parse(json);
  return Array.isArray(list) ? list.map(String) : [];
}
