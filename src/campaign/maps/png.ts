import { createRequire } from 'node:module';
import { Resvg, renderAsync } from '@resvg/resvg-js';

/** Sharp on a phone when zoomed, and far below Discord's limit on a file. */
const LONGEST_SIDE = 1600;

const { resolve } = createRequire(import.meta.url);

/** These come with Muster, since a server or a container may have no fonts. */
const FONT = {
  loadSystemFonts: false,
  fontFiles: ['DejaVuSans', 'DejaVuSans-Bold'].map((name) => resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`)),
  defaultFontFamily: 'DejaVu Sans',
  sansSerifFamily: 'DejaVu Sans',
};

/** Discord shows a PNG in the channel, and an SVG only as a file to download. */
export async function pngOf(svg: string): Promise<Buffer> {
  const { width, height } = new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: 'off' });
  const fitTo = { mode: width > height ? 'width' : 'height', value: LONGEST_SIDE } as const;
  return (await renderAsync(svg, { font: FONT, fitTo, logLevel: 'off' })).asPng();
}
