import { type ReactNode, useMemo } from 'react';
import type { Notice } from '../../../engine/notice.ts';
import { frameOf, geographyOf, type Picture } from '../../../rulesets/blood-horizon/client.ts';
import { Blocks, Disclosure, Stack } from '../../kit/index.ts';
import { Lands, MapKey } from './drawn.tsx';
import { ExportButtons } from './export.tsx';

/** A report's map, as it was then. */
export default function MapNotice({ notice }: { notice: Notice }): ReactNode {
  const picture = notice.data as Picture;
  const geography = useMemo(() => geographyOf(picture, frameOf(picture.lands, 1)), [picture]);
  const { x, y, width, height } = geography.frame;
  return (
    <Stack gap={3}>
      <svg
        className="bh-map-print"
        viewBox={`${x} ${y} ${width} ${height}`}
        role="img"
        aria-label={`The map. ${picture.title}.`}
      >
        <Lands geography={geography} />
      </svg>
      <Disclosure summary="Key">
        <MapKey geography={geography} />
      </Disclosure>
      {notice.blocks.length > 0 && (
        <Disclosure summary="Neighbours">
          <Blocks blocks={notice.blocks} />
        </Disclosure>
      )}
      <ExportButtons picture={picture} />
    </Stack>
  );
}
