import type { ReactNode } from 'react';
import { counted } from '../../../language/text.ts';
import type { Forecast } from '../../../rulesets/annulus/fight/forecast.ts';
import type { Strike } from '../../../rulesets/annulus/fight/strikes.ts';
import { writePools } from '../../../rulesets/annulus/health.ts';
import { headcount } from '../../../rulesets/annulus/lookup.ts';
import { Stack } from '../../kit/index.ts';
import { Ranks } from '../units/ranks.tsx';

/** What a hit would do. In the drawing, solid red soldiers will fall and outlined ones may. */
export function Outlook({ forecast: { least, most } }: { forecast: Forecast }): ReactNode {
  const { target, hits } = least;
  const span = (write: (strike: Strike) => string | number): string =>
    [...new Set([write(least), write(most)])].join(' to ');
  const fallen = ({ after }: Strike): number => target.members - headcount({ kind: target.kind, pools: after });
  const fate = fallen(least) > 0 ? 'Falls.' : 'May fall.';
  return (
    <Stack gap={1}>
      {target.kind === 'squad' && <Ranks pools={target.pools} threat={{ least: least.after, most: most.after }} />}
      <p className="small">
        {target.name}: {counted(hits, 'hit')} of {span(({ each }) => each)}
        {target.armour > 0 && ` after armour ${target.armour}`}, leaving {span(({ after }) => writePools(after))}.{' '}
        {fallen(most) > 0 && <strong>{target.kind === 'squad' ? `${span(fallen)} would fall.` : fate}</strong>}
      </p>
    </Stack>
  );
}
