export const PICTURE_WIDTHS = [160, 320, 480, 640, 960, 1280, 1920] as const;
export const MAX_UPLOAD_BYTES = 20 * 1024 * 1024;

/** With formats that the shop refuses, so that such a picture gets its cause. */
export const PICTURE_EXTENSION = /\.(?:jpe?g|jfif|png|webp|avif|gif|hei[cf]|tiff?|bmp|svg)$/i;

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

/** How wide the top pictures are drawn. The server and the app must agree, or each is fetched twice. */
export const PICTURE_SIZES = {
  logo: '40px',
  thumbnail: '80px',
  card: '(min-width: 768px) 300px, calc(46vw - 19px)',
  // A phone's frame is 92vw, of which a square picture takes 77.
  product: '(min-width: 1280px) 580px, (min-width: 768px) 46vw, 85vw',
} as const;

/** The width for a browser that reads no `srcset`. */
export const DEFAULT_PICTURE_WIDTH = 640;
