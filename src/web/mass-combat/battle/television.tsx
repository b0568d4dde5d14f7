import type { ReactNode } from 'react';
import { capitalise } from '../../../language/text.ts';
import { isUnderWay } from '../../../rulesets/mass-combat/client.ts';
import { Television } from '../../map/television.tsx';
import { useCampaign } from '../../shell/index.ts';
import { useWar } from '../parts/war.ts';
import { FieldMap } from './field-map.tsx';
import { WATCHING } from './tools.ts';

const NOBODY = { ids: [], set: () => undefined };

export default function BattleTelevision(): ReactNode {
  const { battle } = useWar();
  const { name } = useCampaign();
  if (!battle) return <Television title={name} turn="No battle is being fought" />;
  const { round, phase, turn, sides, prompt } = battle;
  const now = isUnderWay(battle)
    ? { when: `Round ${round}, ${capitalise(phase)}`, turn: sides[turn].name, side: turn, detail: prompt }
    : { turn: prompt };
  return (
    <Television title={battle.name} {...now}>
      <FieldMap battle={battle} tool={WATCHING} chosen={undefined} selection={NOBODY} />
    </Television>
  );
}
