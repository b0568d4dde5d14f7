import { type ReactNode, useState } from 'react';
import { counted } from '../../../language/text.ts';
import { limitsOf } from '../../../rulesets/annulus/base/limits.ts';
import { FACILITIES, MAX_RATING, RATINGS } from '../../../rulesets/annulus/content/values.ts';
import type { Base } from '../../../rulesets/annulus/state.ts';
import type { BaseView } from '../../../rulesets/annulus/view.ts';
import { Button, Callout, confirm, Dialog, Form, Grid, NumberField, Row } from '../../kit/index.ts';
import { NameField } from '../blocks/fields.tsx';
import { Submit, useAnnulus, useOrders } from '../orders.tsx';
import { ManyOf, OwnersField } from '../owners.tsx';

type Details = Pick<Base, 'name' | 'owners' | 'ratings' | 'facilities'>;

const NEW_BASE: Details = {
  name: '',
  owners: [],
  ratings: { Vitality: 1, Influence: 1, Economy: 1 },
  facilities: ['Barracks'],
};
const FACILITY_OPTIONS = FACILITIES.map((value) => ({ value, label: value }));

export function BaseDialog({ base, onClose }: { base?: BaseView; onClose: () => void }): ReactNode {
  const orders = useOrders();
  const [{ name, owners, ratings, facilities }, setDetails] = useState<Details>(base ?? NEW_BASE);
  const [dosh, setDosh] = useState(0);
  const details = { name, owners, ratings, facilities };
  const change = (part: Partial<Details>): void => setDetails({ ...details, ...part });
  const save = (): unknown =>
    orders.send(
      base ? { type: 'edit base', base: base.id, ...details } : { type: 'add base', dosh, ...details },
      onClose,
    );

  async function remove({ id }: BaseView): Promise<void> {
    const question = { title: `Remove ${name} and all its soldiers?`, action: 'Remove', danger: true };
    if (await confirm(question)) await orders.send({ type: 'remove base', base: id }, onClose);
  }

  return (
    <Dialog title={base ? `Edit ${base.name}` : 'Found a base'} onClose={onClose}>
      <Form onSubmit={save}>
        <NameField label="Name" value={name} onChange={(next) => change({ name: next })} />
        <Grid min="8rem" gap={3}>
          {RATINGS.map((rating) => (
            <NumberField
              key={rating}
              label={rating}
              min={0}
              max={MAX_RATING}
              value={ratings[rating]}
              onChange={(value) => change({ ratings: { ...ratings, [rating]: value } })}
            />
          ))}
          {!base && <NumberField label="Dosh" min={0} value={dosh} onChange={setDosh} />}
        </Grid>
        <ManyOf
          label="Facilities"
          options={FACILITY_OPTIONS}
          value={facilities}
          onChange={(next) => change({ facilities: next })}
        />
        <OwnersField value={owners} onChange={(next) => change({ owners: next })} />
        <Allowance details={details} />
        {base && (
          <Row>
            <Button size="small" variant="danger" onClick={() => remove(base)}>
              Remove base…
            </Button>
          </Row>
        )}
        <Submit orders={orders}>{base ? 'Save' : 'Found it'}</Submit>
      </Form>
    </Dialog>
  );
}

function Allowance({ details }: { details: Details }): ReactNode {
  const { squads, troopTypes, officers, maxLevel } = limitsOf(details, useAnnulus().pack.settings);
  return (
    <Callout>
      That allows {counted(squads.value, 'squad')} of {counted(troopTypes.value, 'type')},{' '}
      {counted(officers.value, 'officer')}, and level {maxLevel.value}.
    </Callout>
  );
}
