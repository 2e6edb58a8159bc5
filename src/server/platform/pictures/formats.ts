const SNIFFED_BYTES = 1024;

/** How each format starts, read as Latin-1. AVIF precedes HEIC, whose container it shares. */
const SIGNATURES = [
  { name: 'JPEG', isAccepted: true, pattern: /^\xff\xd8\xff/ },
  { name: 'PNG', isAccepted: true, pattern: /^\x89PNG\r\n/ },
  { name: 'WebP', isAccepted: true, pattern: /^RIFF.{4}WEBP/s },
  { name: 'GIF', isAccepted: true, pattern: /^GIF8[79]a/ },
  { name: 'AVIF', isAccepted: true, pattern: /^.{4}ftyp(?:.{4}){0,8}avi[fs]/s },
  { name: 'HEIC', isAccepted: false, pattern: /^.{4}ftyp(?:hei[cxms]|hev[cx]|m[is]f1)/s },
  { name: 'TIFF', isAccepted: false, pattern: /^(?:II[*+]\0|MM\0[*+])/ },
  { name: 'BMP', isAccepted: false, pattern: /^BM.{4}\0{4}/s },
  { name: 'PDF', isAccepted: false, pattern: /^%PDF-/ },
  { name: 'SVG', isAccepted: false, pattern: /<svg[\s>]/i },
];

export interface FileFormat {
  name: string;
  isAccepted: boolean;
}

/** Decided before any decoder runs, so that those of the refused formats never see an upload. */
export function sniffFormat(bytes: Buffer): FileFormat | undefined {
  const start = bytes.toString('latin1', 0, SNIFFED_BYTES);
  return SIGNATURES.find(({ pattern }) => pattern.test(start));
}
