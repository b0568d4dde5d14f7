import { type ReactNode, useState } from 'react';
import type { Notice } from '../../../engine/notice.ts';
import { USUAL_HEIGHT, USUAL_WIDTH } from '../../../rulesets/mass-combat/battle/deployment.ts';
import { MAX_MAP_SIDE } from '../../../rulesets/mass-combat/battle/squares.ts';
import { SIDES } from '../../../rulesets/mass-combat/battle/state.ts';
import { MAX_NAME_LENGTH } from '../../../rulesets/mass-combat/content/values.ts';
import {
  Blocks,
  Button,
  Checkbox,
  Dialog,
  Disclosure,
  FieldError,
  Form,
  Grid,
  NumberField,
  Row,
  TextField,
} from '../../kit/index.ts';
import { given, toggled } from '../parts/choices.ts';
import type { Closable } from '../parts/dialog-button.tsx';
import { OrderDialog } from '../parts/order-dialog.tsx';
import { activeArmies, useOrders, useWar } from '../parts/war.ts';

export function OpenBattle({ onClose }: Closable): ReactNode {
  // The sides' names are public, so a hidden colony's is never the suggestion.
  const [one, other] = useWar().colonies.filter(({ hidden }) => !hidden);
  const [name, setName] = useState('');
  const [first, setFirst] = useState(one?.name ?? 'Attackers');
  const [second, setSecond] = useState(other?.name ?? (one ? 'The enemy' : 'Defenders'));
  const [width, setWidth] = useState(USUAL_WIDTH);
  const [height, setHeight] = useState(USUAL_HEIGHT);
  const text = { required: true, maxLength: MAX_NAME_LENGTH };
  return (
    <OrderDialog
      title="Lay out a battle"
      action="Lay it out"
      command={{ type: 'open battle', name, width, height, sides: [first, second] }}
      onClose={onClose}
    >
      <TextField label="Name of the battle" {...text} value={name} onChange={setName} />
      <Grid min="10rem">
        <TextField label="Side on the left" {...text} value={first} onChange={setFirst} />
        <TextField label="Side on the right" {...text} value={second} onChange={setSecond} />
        <NumberField label="Squares across" min={2} max={MAX_MAP_SIDE} value={width} onChange={setWidth} />
        <NumberField label="Squares down" min={2} max={MAX_MAP_SIDE} value={height} onChange={setHeight} />
      </Grid>
    </OrderDialog>
  );
}

export function SideBattle({ onClose }: Closable): ReactNode {
  const war = useWar();
  const { send, busy, error } = useOrders({ inline: true });
  const [name, setName] = useState('');
  const [forces, setForces] = useState<[string[], string[]]>([[], []]);
  const [conditions, setConditions] = useState<string[]>([]);
  const [aftermath, setAftermath] = useState<Notice | null>(null);
  const armies = activeArmies(war).filter(({ deployed }) => !deployed);

  function enlist(army: string, side: number, on: boolean): void {
    setForces([toggled(forces[0], army, on && side === 0), toggled(forces[1], army, on && side === 1)]);
  }

  async function fight(): Promise<void> {
    const receipt = await send(
      { type: 'side battle', name: given(name), armies: forces, conditions },
      { realDice: false },
    );
    setAftermath(receipt?.notices.find(({ topic }) => topic === 'aftermath') ?? null);
  }

  if (aftermath) {
    return (
      <Dialog key="aftermath" title={aftermath.title ?? 'The aftermath'} wide onClose={onClose}>
        <Blocks blocks={aftermath.blocks} />
        <p className="small muted">Every roll is in the log, and the losses are on the roster.</p>
      </Dialog>
    );
  }
  return (
    <Dialog title="Side battle" wide onClose={onClose}>
      <Form onSubmit={fight}>
        <TextField
          label="Name of the battle"
          hint="Automatic commanders fight it at once, on open ground. Its armies are revealed."
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={setName}
        />
        <Grid min="14rem">
          {SIDES.map((side) => (
            <fieldset className="field" key={side}>
              <legend className="field-label">{side === 0 ? 'Attackers' : 'Defenders'}</legend>
              {armies.length === 0 && <p className="muted">No army is free.</p>}
              {armies.map((army) => (
                <Checkbox
                  key={army.id}
                  label={
                    <>
                      {army.name}{' '}
                      <span className="small muted">
                        {war.colonies.find(({ id }) => id === army.colony)?.name}, ACR {army.sheet.acr.value}
                      </span>
                    </>
                  }
                  checked={forces[side].includes(army.id)}
                  onChange={(on) => enlist(army.id, side, on)}
                />
              ))}
            </fieldset>
          ))}
        </Grid>
        <Disclosure summary={`Conditions: ${conditions.join(', ') || 'none'}`}>
          <Grid min="9rem" gap={1}>
            {war.pack.conditions
              .filter(({ scope }) => scope === 'field')
              .map((each) => (
                <Checkbox
                  key={each.name}
                  label={each.name}
                  checked={conditions.includes(each.name)}
                  onChange={(on) => setConditions(toggled(conditions, each.name, on))}
                />
              ))}
          </Grid>
        </Disclosure>
        <FieldError error={error} />
        <Row justify="end">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={busy} disabled={forces.some((force) => force.length === 0)}>
            Fight
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}
