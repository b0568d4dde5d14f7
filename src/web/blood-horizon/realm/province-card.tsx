import { Flame, Landmark } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Total } from '../../../engine/total.ts';
import { counted } from '../../../language/text.ts';
import {
  type Building,
  buildingType,
  describeBuilding,
  describeEffects,
  isRestless,
  type Pack,
  type Province,
  provinceTitle,
  slots,
  slotsUsed,
  terrainType,
  unrestIn,
  type Warlord,
} from '../../../rulesets/blood-horizon/client.ts';
import { Badge, Figure, Meter, Row, Stack } from '../../kit/index.ts';
import { buildingIcon, terrainIcon } from '../parts/icons.ts';
import { colourOf } from '../parts/world.ts';

/** More free slots than this are left to the count. */
const MAX_GAPS = 8;
const LAND_COLOURS = [2, 7, 0, 3, 1, 4, 5, 6];

interface ProvinceCardProps {
  pack: Pack;
  owner: Warlord;
  province: Province;
  /** Its unrest as the next turn opens. */
  coming?: Total | undefined;
  level?: 2 | 3;
  actions?: ReactNode;
}

export function ProvinceCard({ pack, owner, province, coming, level = 3, actions }: ProvinceCardProps): ReactNode {
  const { id, name, terrain, active, buildings, policy, deposit } = province;
  const Heading = `h${level}` as const;
  const Land = terrainIcon(terrain);
  const room = slots(pack, owner, province);
  const used = slotsUsed(pack, province);
  const gaps = Math.min(MAX_GAPS, Math.max(0, room.value - used));
  const tint = colourOf(terrain, pack.terrains, LAND_COLOURS);
  return (
    <article
      className="bh-province"
      style={tint}
      data-passive={!active || undefined}
      aria-label={provinceTitle(province)}
    >
      <div className="bh-province-head">
        <Land />
        <div>
          <Heading className="display">
            <span className="bh-province-id">{id}</span> {name ?? terrain}
          </Heading>
          <p className="small muted">
            {name !== null && `${terrain}. `}
            {describeEffects(pack, terrainType(pack, terrain).effects) || (deposit ? '' : 'No income.')}
            {deposit && ` ${deposit}: ${describeEffects(pack, pack.deposits[deposit]?.effects ?? [])}`}
          </p>
        </div>
      </div>
      <ul className="bh-slots">
        {[...buildings.entries()].map(([place, building]) => (
          <Slot key={place} pack={pack} building={building} />
        ))}
        {[...Array(gaps).keys()].map((gap) => (
          <li key={`gap ${gap}`} className="bh-gap">
            Free slot
          </li>
        ))}
      </ul>
      <Unrest pack={pack} province={province} coming={coming} />
      <Row className="bh-province-foot" justify="between">
        <Row>
          <span className="small muted">
            {used} of{' '}
            <Figure label="Slots" total={room}>
              {counted(room.value, 'slot')}
            </Figure>
          </span>
          {!active && <Badge tone="warn">Passive</Badge>}
          {policy && (
            <Badge tone="info" icon={Landmark}>
              {policy.name}
              {policy.track && `: ${policy.track}`}
            </Badge>
          )}
        </Row>
        {actions}
      </Row>
    </article>
  );
}

/** A quiet province shows nothing. */
function Unrest({ pack, province, coming }: Pick<ProvinceCardProps, 'pack' | 'province' | 'coming'>): ReactNode {
  const { revoltAt, restlessAt } = pack.settings;
  const unrest = unrestIn(province);
  if (revoltAt === null || (unrest === 0 && !coming?.value)) return null;
  const restless = isRestless(pack, province);
  return (
    <Stack gap={1} className="bh-unrest">
      <Meter
        label={restless ? 'Unrest: restless' : 'Unrest'}
        value={unrest}
        max={revoltAt}
        mark={restlessAt}
        tone={restless ? 'bad' : 'warn'}
        text={`${unrest}, revolts at ${revoltAt}`}
      />
      {coming && (
        <p className="small muted">
          Next turn <Figure label={`Unrest in ${province.id} next turn`} total={coming} />
        </p>
      )}
    </Stack>
  );
}

/** It opens to say what the building does. */
function Slot({ pack, building }: { pack: Pack; building: Building }): ReactNode {
  const id = useId();
  const { takesSlot } = buildingType(pack, building.type);
  const pillaged = building.pillagedOn !== null;
  const trouble = pillaged ? 'Pillaged' : building.unpaid && 'Unpaid';
  const Icon = pillaged ? Flame : buildingIcon(pack, building.type);
  return (
    <li>
      <button type="button" className="bh-slot" data-trouble={trouble || undefined} popoverTarget={id}>
        <Icon />
        {building.type}
        {trouble ? <strong>{trouble}</strong> : !takesSlot && <span className="bh-aside">Takes no slot</span>}
      </button>
      <span className="popover" id={id} popover="auto">
        <strong>{building.type}.</strong> {describeBuilding(pack, buildingType(pack, building.type))}
      </span>
    </li>
  );
}
