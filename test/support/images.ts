import sharp from 'sharp';

/** A PNG of one colour. */
export function plainImage(background, width = 8, height = 8) {
  return sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();
}

/** No map has this colour, so it shows where an uploaded flag was drawn. */
export async function hasPureGreen(image) {
  const pixels = await sharp(image).removeAlpha().raw().toBuffer();
  return pixels.some((red, at) => at % 3 === 0 && red < 9 && pixels[at + 1] > 246);
}
