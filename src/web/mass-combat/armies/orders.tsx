import { type ReactNode, useState } from 'react';
import { counted } from '../../../language/text.ts';
import { gearFaults, shootingFaults, troopsCalled } from '../../../rulesets/mass-combat/army/limits.ts';
import { sheetOf } from '../../../rulesets/mass-combat/army/sheet.ts';
import { refitCost } from '../../../rulesets/mass-combat/colony/refitting.ts';
import { marchingDays } from '../../../rulesets/mass-combat/colony/service.ts';
import { MAX_NAME_LENGTH } from '../../../rulesets/mass-combat/content/values.ts';
import { describeEntry } from '../../../rulesets/mass-combat/rulebook/entries.ts';
import type { Post } from '../../../rulesets/mass-combat/state.ts';
import type { ArmyView } from '../../../rulesets/mass-combat/view/types.ts';
import { ChoiceCards, NumberField, Select, TextField } from '../../kit/index.ts';
import { describeCommander } from '../builder/commander.tsx';
import { GearPicker } from '../builder/gear.tsx';
import { given } from '../parts/choices.ts';
import type { Closable } from '../parts/dialog-button.tsx';
import { Faults } from '../parts/faults.tsx';
import { Figures, fightingFigures } from '../parts/figures.tsx';
import { OrderDialog } from '../parts/order-dialog.tsx';
import { useWar } from '../parts/war.ts';

export interface ArmyDialogProps extends Closable {
  army: ArmyView;
}

export function MarchDialog({ army, onClose }: ArmyDialogProps): ReactNode {
  const [hexes, setHexes] = useState(army.sheet.maneuver.value || 1);
  const [to, setTo] = useState('');
  const time = `${counted(marchingDays(hexes, army.sheet), 'day')} at Maneuver ${army.sheet.maneuver.value}.`;
  return (
    <OrderDialog
      title={`March ${army.name}`}
      action="March"
      command={{ type: 'march', army: army.id, hexes, to: given(to) }}
      onClose={onClose}
    >
      <TextField label="To" maxLength={MAX_NAME_LENGTH} value={to} onChange={setTo} />
      <NumberField
        label="Hexes"
        min={1}
        max={10_000}
        value={hexes}
        onChange={setHexes}
        hint={`${time} In the field it costs ${army.sheet.consumption.value} BP a week.`}
      />
    </OrderDialog>
  );
}

export function StationDialog({ army, onClose }: ArmyDialogProps): ReactNode {
  const [post, setPost] = useState<Post>(army.service?.post === 'quarters' ? 'field' : 'quarters');
  const [place, setPlace] = useState(army.service?.place ?? '');
  const cost = army.sheet.consumption.value;
  return (
    <OrderDialog
      title={`Station ${army.name}`}
      action="Station"
      command={{ type: 'station', army: army.id, post, place: given(place) }}
      onClose={onClose}
    >
      <ChoiceCards<Post>
        label="Post"
        value={post}
        onChange={setPost}
        options={[
          {
            value: 'quarters',
            label: 'In quarters',
            description: `A fort, or a city with a barracks or garrison: ${cost} BP a month.`,
          },
          { value: 'field', label: 'In the field', description: `Anywhere else: ${cost} BP a week.` },
        ]}
      />
      <TextField label="Place" maxLength={MAX_NAME_LENGTH} value={place} onChange={setPlace} />
    </OrderDialog>
  );
}

export function RefitDialog({ army, onClose }: ArmyDialogProps): ReactNode {
  const { pack } = useWar();
  const [gear, setGear] = useState(army.design.gear);
  const design = { ...army.design, gear };
  const sheet = sheetOf(design, pack, army.rulings);
  const action = `Refit for ${refitCost(pack, army.design, design)} BP`;
  return (
    <OrderDialog
      title={`Refit ${army.name}`}
      action={action}
      wide
      mayBeAllowed
      command={{ type: 'refit', army: army.id, gear }}
      onClose={onClose}
    >
      <p className="muted">An army refits in quarters. New gear costs its full price, and nothing is sold back.</p>
      <GearPicker gear={gear} pack={pack} onChange={setGear} />
      <Faults faults={[...gearFaults(design, pack), ...shootingFaults(sheet)]} />
      <Figures figures={[...fightingFigures(sheet), ['Consumption', sheet.consumption]]} />
    </OrderDialog>
  );
}

export function LearnDialog({ army, onClose }: ArmyDialogProps): ReactNode {
  const { pack } = useWar();
  const known = army.design.tactics;
  const learnable = pack.tactics.filter(({ name }) => army.service?.learnable.includes(name));
  const [tactic, setTactic] = useState('');
  const [replacing, setReplacing] = useState('');
  const command = tactic ? ({ type: 'learn', army: army.id, tactic, replacing: given(replacing) } as const) : null;
  return (
    <OrderDialog title={`Teach ${army.name}`} action="Learn" wide mayBeAllowed command={command} onClose={onClose}>
      <ChoiceCards
        label="Tactical action"
        hint={`It knows ${known.length}, and may know ${army.sheet.tacticLimit.value}.`}
        options={learnable.map((each) => ({ value: each.name, label: each.name, description: describeEntry(each) }))}
        value={tactic}
        onChange={setTactic}
      />
      {known.length > 0 && (
        <Select
          label="In place of"
          options={['', ...known].map((name) => ({ value: name, label: name || 'Nothing' }))}
          value={replacing}
          onChange={setReplacing}
        />
      )}
    </OrderDialog>
  );
}

export function AppointDialog({ army, onClose }: ArmyDialogProps): ReactNode {
  const commanders = useWar().colonies.find(({ id }) => id === army.colony)?.books?.commanders ?? [];
  const [name, setName] = useState(army.design.commander?.name ?? '');
  const options = commanders.map((commander) => ({
    value: commander.name,
    label: `${describeCommander(commander)}${commander.army === null ? '' : ', leads an army'}`,
  }));
  return (
    <OrderDialog
      title={`Commander of ${army.name}`}
      action="Appoint"
      mayBeAllowed
      command={{ type: 'appoint', army: army.id, commander: name || null }}
      onClose={onClose}
    >
      <Select
        label="Commander"
        hint="New commanders are commissioned on the colony’s page."
        options={[{ value: '', label: 'A generic commander' }, ...options]}
        value={name}
        onChange={setName}
      />
    </OrderDialog>
  );
}

export function RenameDialog({ army, onClose }: ArmyDialogProps): ReactNode {
  const [name, setName] = useState(army.name);
  return (
    <OrderDialog
      title={`Rename ${army.name}`}
      action="Rename"
      command={{ type: 'rename', army: army.id, name }}
      onClose={onClose}
    >
      <TextField label="Army name" required maxLength={MAX_NAME_LENGTH} value={name} onChange={setName} />
    </OrderDialog>
  );
}

export function DisbandDialog({ army, onClose }: ArmyDialogProps): ReactNode {
  const { headcount, training } = army.design;
  return (
    <OrderDialog
      title={`Disband ${army.name}?`}
      action="Disband"
      danger
      command={{ type: 'disband', army: army.id }}
      onClose={onClose}
    >
      <p>
        The colony regains {headcount} of its {troopsCalled(training)}. No BP comes back.
      </p>
    </OrderDialog>
  );
}
