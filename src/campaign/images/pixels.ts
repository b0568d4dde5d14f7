import type { Sharp } from 'sharp';
import { IMAGE_LIMITS, type ImageSize, type Polygon } from '../../engine/images.ts';
import { refuse } from '../../engine/refusal.ts';

// Every stored image is a WebP that was encoded here, so it holds pixels and nothing else: no script, and no record of
// where a photograph was taken.

/** A small file can unpack to gigabytes. This admits a 48-megapixel photograph. */
const MAX_PIXELS = 50_000_000;

/** Of PNG, JPEG and WebP. The library also reads SVG and a dozen other formats, which must never reach it. */
const SIGNATURES = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;

const COVER_COLOUR = '#1b1d22';

export interface Pixels {
  bytes: Buffer;
  width: number;
  height: number;
}

/** Decodes the whole file, turns it upright, and shrinks it to fit. */
export async function cleanImage(file: Buffer, size: ImageSize): Promise<Pixels> {
  const { maxSide } = IMAGE_LIMITS[size];
  const { data, info } = await decoding(file, (image) =>
    image
      .autoOrient()
      .resize(maxSide, maxSide, { fit: 'inside', withoutEnlargement: true })
      .webp({ quality: 85, effort: 2 })
      .toBuffer({ resolveWithObject: true }),
  );
  return { bytes: data, width: info.width, height: info.height };
}

/** For an image that must keep its bytes, because its hash is already in use. */
export function checkStoredImage(file: Buffer, size: ImageSize): Promise<void> {
  const { maxSide, maxBytes } = IMAGE_LIMITS[size];
  return decoding(file, async (image) => {
    const { format, width, height } = await image.metadata();
    if (format !== 'webp' || Math.max(width, height) > maxSide || file.length > maxBytes) throw new Error('Not ours');
    await image.resize(1, 1).raw().toBuffer();
  });
}

/** A JPEG, which is many times quicker to encode. The cover goes on first, so nothing under it affects a byte. */
export async function coverAllBut(stored: Buffer, parts: readonly Polygon[]): Promise<Buffer> {
  const image = await open(stored);
  const { width, height } = await image.metadata();
  const holes = parts.map((part) => `<polygon points="${part.map(([x, y]) => [x * width, y * height]).join(' ')}"/>`);
  const whole = `width="${width}" height="${height}"`;
  const cover = `<svg xmlns="http://www.w3.org/2000/svg" ${whole} shape-rendering="crispEdges">
    <mask id="holes"><rect ${whole} fill="#fff"/>${holes.join('')}</mask>
    <rect ${whole} fill="${COVER_COLOUR}" mask="url(#holes)"/>
  </svg>`;
  return image
    .flatten({ background: COVER_COLOUR })
    .composite([{ input: Buffer.from(cover) }])
    .jpeg({ quality: 85 })
    .toBuffer();
}

/** A small PNG to embed in a drawing or a page that must stand alone. */
export async function thumbnailUri(stored: Buffer, side: number): Promise<string> {
  const png = await (await open(stored)).resize(side, side, { fit: 'inside' }).png().toBuffer();
  return `data:image/png;base64,${png.toString('base64')}`;
}

async function decoding<T>(file: Buffer, use: (image: Sharp) => Promise<T>): Promise<T> {
  if (!SIGNATURES.test(file.toString('latin1', 0, 12))) refuse('This file is not a PNG, JPEG or WebP image.');
  const image = await open(file);
  return use(image).catch((error: Error) =>
    refuse(
      error.message.includes('pixel limit')
        ? `This image is too large: the limit is ${MAX_PIXELS / 1_000_000} million pixels.`
        : 'This image is damaged or cut short.',
    ),
  );
}

/** The library is loaded on first use, so that commands that touch no image start without it. */
async function open(file: Buffer): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  return sharp(file, { limitInputPixels: MAX_PIXELS, failOn: 'error' });
}
