export type TextBlock =
  { kind: 'heading' | 'paragraph'; text: string } | { kind: 'list'; items: string[] };

/**
 * Reads the format of the information pages: a blank line ends a paragraph, `# ` starts a heading
 * and `- ` a list item. Everything else, HTML included, is plain text.
 */
export function parsePageText(source: string): TextBlock[] {
  const blocks: TextBlock[] = [];
  let followsBlank = true;
  for (const line of source.split(/\r\n?|\n/).map((raw) => raw.trim())) {
    const open = followsBlank ? undefined : blocks.at(-1);
    followsBlank = line === '';
    if (followsBlank) continue;
    if (line.startsWith('# ')) {
      blocks.push({ kind: 'heading', text: line.slice(2).trim() });
    } else if (line.startsWith('- ')) {
      const item = line.slice(2).trim();
      if (open?.kind === 'list') open.items.push(item);
      else blocks.push({ kind: 'list', items: [item] });
    } else if (open?.kind === 'paragraph') {
      open.text += `\n${line}`;
    } else {
      blocks.push({ kind: 'paragraph', text: line });
    }
  }
  return blocks;
}

/** Ties French punctuation to its word and a unit to its number, so that no line starts with one. */
export function withUnbreakableSpaces(text: string): string {
  // The first branch steps over the mark of a heading or of an item, whose space stays.
  return text.replace(
    /(^[#-] )| (?=[:;!?»%])|« |\d (?=(?:dt|TND|k?g|h)(?!\p{L}))/gmu,
    (found, mark?: string) => mark ?? found.replace(' ', '\u00a0'),
  );
}
