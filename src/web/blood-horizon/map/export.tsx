import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { imageOf, type MapImage, type Picture } from '../../../rulesets/blood-horizon/client.ts';
import { Button, download, Row, toast } from '../../kit/index.ts';
import { useCampaign } from '../../shell/index.ts';

const SVG = 'image/svg+xml';
/** Twice life size is sharp on any screen, and phones draw no canvas larger than this. */
const [SHARPNESS, MAX_SIDE] = [2, 4096];

/** The image is the public map. It never holds units, whoever saves it. */
export function ExportButtons({ picture }: { picture: Picture }): ReactNode {
  const { name } = useCampaign();
  const file = `map-turn-${picture.turn}`;
  async function savePng(): Promise<void> {
    const png = await pngOf(imageOf(picture, name));
    if (png) download(`${file}.png`, png);
    else toast('This browser could not make the PNG. Save the SVG instead.', 'bad');
  }
  return (
    <Row>
      <Button icon={Download} onClick={savePng}>
        Save as PNG
      </Button>
      <Button icon={Download} onClick={() => download(`${file}.svg`, imageOf(picture, name).svg, SVG)}>
        Save as SVG
      </Button>
    </Row>
  );
}

async function pngOf({ svg, width, height }: MapImage): Promise<Blob | null> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: SVG }));
  await image.decode();
  const scale = Math.min(SHARPNESS, MAX_SIDE / Math.max(width, height));
  const canvas = Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
