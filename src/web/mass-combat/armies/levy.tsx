import { type ReactNode, useMemo, useState } from 'react';
import type { BuildOptions } from '../../../rulesets/mass-combat/army/build.ts';
import { type Fault, mayBeAllowed } from '../../../rulesets/mass-combat/army/fault.ts';
import type { CommandOf } from '../../../rulesets/mass-combat/command.ts';
import { Checkbox, Select } from '../../kit/index.ts';
import { byId, given } from '../parts/choices.ts';
import { AllowField } from '../parts/order-dialog.tsx';
import { type OwnColony, ownColonies, useWar } from '../parts/war.ts';

/** Who raises armies, and on what terms. The builder and the import share it. */
export interface Levy {
  colony: OwnColony;
  options: BuildOptions;
  colonyField: ReactNode;
  /** The referee's ways round the rules. */
  rulingFields(faults: Fault[]): ReactNode;
  /** Null while a fault stands that the viewer cannot allow. */
  command(designs: unknown[], faults: Fault[]): CommandOf<'raise'> | null;
}

export function useLevy(first: OwnColony): Levy {
  const war = useWar();
  const { pack, isReferee } = war;
  const colonies = ownColonies(war);
  const [chosen, setChosen] = useState(first.id);
  const [free, setFree] = useState(false);
  const [reason, setReason] = useState('');
  const colony = colonies.find(({ id }) => id === chosen) ?? first;
  const { limits } = colony.books;
  const options = useMemo(() => ({ pack, ...limits, ...(free && { treasury: undefined }) }), [pack, limits, free]);
  const mayAllow = (faults: Fault[]): boolean => isReferee && faults.length > 0 && faults.every(mayBeAllowed);

  return {
    colony,
    options,
    colonyField: colonies.length > 1 && (
      <Select label="Colony" options={byId(colonies)} value={colony.id} onChange={setChosen} />
    ),
    rulingFields: (faults) => (
      <>
        <p className="small muted">
          {colony.name} has {colony.books.treasury} BP.
        </p>
        {isReferee && <Checkbox label="Already in service: waive the levy cost" checked={free} onChange={setFree} />}
        {mayAllow(faults) && <AllowField required value={reason} onChange={setReason} />}
        {!isReferee && faults.some(mayBeAllowed) && (
          <p className="small">Only the referee can allow an army that breaks a rule.</p>
        )}
      </>
    ),
    command(designs, faults) {
      if (faults.length > 0 && !mayAllow(faults)) return null;
      const allow = faults.length > 0 ? given(reason) : undefined;
      return { type: 'raise', colony: colony.id, designs, allow, ...(free && { free }) };
    },
  };
}
