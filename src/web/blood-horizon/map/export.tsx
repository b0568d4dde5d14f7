import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { imageOf, type MapImage, type Picture } from '../../../rulesets/blood-horizon/client.ts';
import { Button, download, Row } from '../../kit/index.ts';
import { call } from '../../shell/data/api.ts';
import { useAction, useCampaign } from '../../shell/index.ts';

const SVG = 'image/svg+xml';
/** Twice life size is sharp on any screen, and phones draw no canvas larger than this. */
const [SHARPNESS, MAX_SIDE] = [2, 4096];

/** The image is the public map. It never holds units, whoever saves it. */
export function ExportButtons({ picture }: { picture: Picture }): ReactNode {
  const { id, who, name } = useCampaign();
  const file = `map-turn-${picture.turn}`;
  const save = useAction(async (kind: 'png' | 'svg') => {
    const faces = await call('GET /api/campaigns/:id/profiles', {
      params: { id },
      query: { as: who, images: 'inline' },
    });
    const image = imageOf(picture, name, faces);
    const content = kind === 'png' ? await pngOf(image) : new Blob([image.svg], { type: SVG });
    if (!content) throw new Error('This browser could not make the PNG. Save the SVG instead.');
    download(`${file}.${kind}`, content);
  });
  return (
    <Row>
      <Button icon={Download} busy={save.busy} onClick={() => save.run('png')}>
        Save as PNG
      </Button>
      <Button icon={Download} busy={save.busy} onClick={() => save.run('svg')}>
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
