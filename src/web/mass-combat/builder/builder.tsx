import type { KeyboardEvent, ReactNode } from 'react';
import { counted } from '../../../language/text.ts';
import type { Commander, Design, Fault, Limits, Pack, Sheet } from '../../../rulesets/mass-combat/client.ts';
import { Badge, Card, Form, Row } from '../../kit/index.ts';
import { Faults, Figures, fightingFigures } from '../parts/figures.tsx';
import { AbilitiesStep } from './abilities.tsx';
import { CommanderStep } from './commander.tsx';
import { faultsOf, type Judged, type StepProps } from './draft.ts';
import { GearPicker } from './gear.tsx';
import { KindStep, SizeStep } from './troops.tsx';

interface BuilderProps extends Judged {
  design: Design;
  onChange: StepProps['change'];
  pack: Pack;
  limits: Limits;
  spare?: Commander[];
  /** Under the levy cost: whatever else must be said before the army is raised. */
  closing?: ReactNode;
  /** The submit button, and any beside it. */
  actions: ReactNode;
  onSubmit: () => unknown;
}

/** The game's own steps for building an army, beside the figures that they give. */
export function Builder(props: BuilderProps): ReactNode {
  const { design, onChange, sheet, faults, pack, limits, spare = [], closing, actions, onSubmit } = props;
  const step: StepProps = { design, sheet, pack, change: onChange };
  return (
    <Form className="mc-builder" aria-label="Army builder" onSubmit={onSubmit} onKeyDown={holdEnter}>
      <div className="split mc-builder-columns">
        <div className="stack">
          <Step title="Class or creature" faults={faultsOf(faults, 'name', 'alignment', 'class')}>
            <KindStep {...step} />
          </Step>
          <Step title="Training, level and size" faults={faultsOf(faults, 'level', 'creature', 'headcount')}>
            <SizeStep {...step} limits={limits} />
          </Step>
          <Step title="Gear" faults={faultsOf(faults, 'gear')}>
            <GearPicker gear={design.gear} pack={pack} onChange={(gear) => step.change({ gear })} />
          </Step>
          <Step title="Abilities" faults={faultsOf(faults, 'abilities', 'tactics', 'spellLevel')}>
            <AbilitiesStep {...step} />
          </Step>
          <Step title="Commander" faults={faultsOf(faults, 'commander')}>
            <CommanderStep {...step} spare={spare} />
          </Step>
        </div>
        <div className="stack mc-builder-result">
          <Step title="Final statistics" faults={[]}>
            <FinalStatistics sheet={sheet} />
          </Step>
          <Step title="Levy cost" faults={faultsOf(faults, 'levyCost')}>
            <Figures
              figures={[
                ['BP to raise', sheet.levyCost],
                ['Consumption', sheet.consumption],
                ['Field month', sheet.fieldMonth],
              ]}
            />
            {closing}
          </Step>
        </div>
      </div>
      <div className="action-bar">
        <Row className="small numeric" role="status">
          <strong>
            ACR {sheet.acr.value} · AC {sheet.ac.value} · {sheet.hp.value} HP · {sheet.levyCost.value} BP
          </strong>
          {faults.length > 0 && <Badge tone="warn">{counted(faults.length, 'fault')}</Badge>}
        </Row>
        {actions}
      </div>
    </Form>
  );
}

/** Enter in the first field must not raise, and pay for, an army that is not yet built. */
function holdEnter(event: KeyboardEvent): void {
  const { key, target, currentTarget } = event;
  if (key === 'Enter' && target instanceof HTMLInputElement && target.form === currentTarget) event.preventDefault();
}

function Step({ title, faults, children }: { title: string; faults: Fault[]; children: ReactNode }): ReactNode {
  return (
    <Card className="mc-step" title={title}>
      {children}
      <div className="mc-live" aria-live="polite">
        <Faults faults={faults} />
      </div>
    </Card>
  );
}

function FinalStatistics({ sheet }: { sheet: Sheet }): ReactNode {
  return (
    <>
      <p>
        <strong>{sheet.name}</strong>
        <br />
        <span className="small muted">{sheet.type}. Choose any figure to see its working.</span>
      </p>
      <Figures
        figures={[
          ...fightingFigures(sheet),
          ['Shots', sheet.shots],
          ['Maneuver DC', sheet.maneuverDc],
          ['HP', sheet.hp],
          ['Rout below', sheet.routThreshold],
          ['Command', sheet.command, 'signed'],
          ['Tactic limit', sheet.tacticLimit],
        ]}
      />
    </>
  );
}
