import type { ReactNode } from 'react';
import type { Notice } from '../../../engine/notice.ts';
import { frameOf, PAPER, type Picture } from '../../../rulesets/blood-horizon/client.ts';
import { Blocks, Disclosure, Stack } from '../../kit/index.ts';
import { Lands, MapKey, onScreen } from './drawn.tsx';
import { ExportButtons } from './export.tsx';

/** A report's map, as it was then. */
export default function MapNotice({ notice }: { notice: Notice }): ReactNode {
  const picture = notice.data as Picture;
  const { x, y, width, height } = frameOf(picture.lands);
  return (
    <Stack gap={3}>
      <svg
        className="bh-map-print"
        viewBox={`${x} ${y} ${width} ${height}`}
        style={{ background: onScreen(PAPER) }}
        role="img"
        aria-label={`The map. ${picture.title}.`}
      >
        <Lands picture={picture} />
      </svg>
      <MapKey picture={picture} />
      {notice.blocks.length > 0 && (
        <Disclosure summary="Neighbours">
          <Blocks blocks={notice.blocks} />
        </Disclosure>
      )}
      <ExportButtons picture={picture} />
    </Stack>
  );
}
