/** A colour token as a CSS value, for the attributes of hand-drawn SVG: `paint('brand.solid')`. */
export function paint(token: string): string {
  const name = token
    .replaceAll('.', '-')
    .replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return `var(--chakra-colors-${name})`;
}
