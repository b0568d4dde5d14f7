import { type ReactNode, useState } from 'react';
import {
  type Burst,
  centreOf,
  describeBurst,
  describeReach,
  disc,
  distance,
  HUMAN_SIZE,
  hexAt,
  MAX_METRES,
  MAX_SIZE,
  scaleBurst,
  scaleReach,
  spacesFor,
} from '../../../rulesets/annulus/client.ts';
import { Card, NumberField, Page, Section, Split } from '../../kit/index.ts';
import { hexOutline } from '../fight/hex-grid.ts';
import { Tracker } from './tracker.tsx';

const METRES = { min: 1, max: MAX_METRES, fractional: true };
/** A wider burst is too fine to draw. */
const MAX_RINGS_DRAWN = 10;

export default function AidsTool(): ReactNode {
  return (
    <Page
      title="Squad table aids"
      lead="For Annulus squads and scaled combat. Damage, reach and size come from your core rules."
    >
      <Split aside={<LookUps />}>
        <Tracker />
      </Split>
    </Page>
  );
}

function LookUps(): ReactNode {
  const [reach, setReach] = useState(20);
  const [radius, setRadius] = useState(5);
  const [size, setSize] = useState(HUMAN_SIZE);
  const burst = scaleBurst(radius, 'down');
  const { lone, squad } = spacesFor(size);
  return (
    <Section title="Look-ups" lead="A hex is 5 metres.">
      <Card title="Range" level={3}>
        <NumberField label="Reach in metres" {...METRES} value={reach} onChange={setReach} />
        <output className="aid-answer">{describeReach(scaleReach(reach, 'down'))}</output>
      </Card>
      <Card title="Area" level={3}>
        <NumberField label="Radius in metres" {...METRES} value={radius} onChange={setRadius} />
        <output className="aid-answer">{describeBurst(burst)}</output>
        {burst.rings <= MAX_RINGS_DRAWN && <BurstDrawing burst={burst} />}
        {burst.halfSpaces > 0 && <p className="small muted">A half space catches half of a squad, rounded up.</p>}
      </Card>
      <Card title="Space" level={3}>
        <NumberField
          label="Size, or the mount’s"
          hint="A human is 5."
          min={1}
          max={MAX_SIZE}
          value={size}
          onChange={setSize}
        />
        <output className="aid-answer">
          Alone: {lone.text}. {squad && `As a squad: ${squad.text}.`}
        </output>
      </Card>
    </Section>
  );
}

function BurstDrawing({ burst: { rings, fullRings } }: { burst: Burst }): ReactNode {
  const middle = hexAt(rings, rings);
  const { x, y } = centreOf(middle);
  const reach = Math.sqrt(3) * Math.max(1, rings) + 1;
  return (
    <svg className="aid-burst" viewBox={`${x - reach} ${y - reach} ${2 * reach} ${2 * reach}`} aria-hidden="true">
      {disc({ columns: 2 * rings + 1, rows: 2 * rings + 1 }, middle, rings).map((hex) => (
        <polygon key={hex} points={hexOutline(hex)} data-half={distance(middle, hex) > fullRings || undefined} />
      ))}
    </svg>
  );
}
