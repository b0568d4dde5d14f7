import sharp from 'sharp';

/** A PNG of one colour. */
export function plainImage(background, width = 8, height = 8) {
  return sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();
}
