export const PICTURE_WIDTHS = [160, 320, 480, 640, 960, 1280, 1920] as const;
export const MAX_UPLOAD_BYTES = 20 * 1024 * 1024;

const UPLOAD_URL = /^\/uploads\/([0-9a-f]{32})\.(?:webp|jpg)$/;

export function pictureUrl(id: string): string {
  return `/uploads/${id}.webp`;
}

export function pictureIdOf(url: string): string | undefined {
  return UPLOAD_URL.exec(url)?.[1];
}

/** Only the shop's own uploads are ever shown, so that no page contacts another origin. */
export function isOwnPicture(url: string): boolean {
  return pictureIdOf(url) !== undefined;
}

export function pictureSrc(url: string, width: number): string {
  return `${url}?w=${width}`;
}

export function pictureSrcSet(url: string): string {
  return PICTURE_WIDTHS.map((width) => `${pictureSrc(url, width)} ${width}w`).join(', ');
}
