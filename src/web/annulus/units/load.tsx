import type { ReactNode } from 'react';
import { formOf, type UnitView, unitsOf, weightOn, workingSize } from '../../../rulesets/annulus/client.ts';
import { Disclosure, Row, Stack } from '../../kit/index.ts';
import { FormButton, SendButton, useAnnulus } from '../parts.tsx';

/** What a unit carries, and who crews it if it is a vehicle. */
export function Load({ unit }: { unit: UnitView }): ReactNode {
  const view = useAnnulus();
  const size = workingSize(formOf(unit), unit.profile);
  const capacity = view.carrying[size];
  const crew = unit.kind === 'creature' && unitsOf(view).find(({ id }) => id === unit.crewedBy);
  return (
    <>
      {unit.profile.crew !== null && (
        <Row>
          <span>{crew ? `Crewed by ${crew.name}` : 'It has no crew, and cannot act.'}</span>
          <FormButton command={{ type: 'crew', unit: unit.id }} about={unit.name} action="Save">
            Crew…
          </FormButton>
        </Row>
      )}
      <Disclosure
        summary={`Load: ${weightOn(unit)}${capacity === undefined ? '' : ` of ${capacity}`}, as size ${size}`}
      >
        <Stack gap={2}>
          {unit.load?.map(({ name, weight }) => (
            <Row key={name} justify="between">
              <span>
                {name}, {weight}
              </span>
              <SendButton command={{ type: 'unload', unit: unit.id, name }} aria-label={`Put down ${name}`}>
                Put down
              </SendButton>
            </Row>
          ))}
          <Row gap={1}>
            <FormButton command={{ type: 'load', unit: unit.id }} about={unit.name} action="Take it up">
              Take up a load…
            </FormButton>
            {view.isReferee && (
              <FormButton command={{ type: 'carrying', size }} about={`Size ${size}`} action="Save">
                {`What size ${size} can carry…`}
              </FormButton>
            )}
          </Row>
        </Stack>
      </Disclosure>
    </>
  );
}
