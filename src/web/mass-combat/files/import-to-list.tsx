import type { ReactNode } from 'react';
import { joinWords } from '../../../language/text.ts';
import type { Design } from '../../../rulesets/mass-combat/army/design.ts';
import { mayBeAllowed } from '../../../rulesets/mass-combat/army/fault.ts';
import { sameName } from '../../../rulesets/mass-combat/content/names.ts';
import { Button, Callout, Dialog, Form, Row } from '../../kit/index.ts';
import type { Closable } from '../parts/dialog-button.tsx';
import { useArmyFile } from './file-reading.tsx';

const THE_GAMES_OWN = {};

interface ImportProps extends Closable {
  kept: Design[];
  onImport: (designs: Design[], rulerLevel: number | undefined) => void;
}

export function ImportToList({ kept, onImport, onClose }: ImportProps): ReactNode {
  const { file, fields } = useArmyFile(THE_GAMES_OWN);
  const designs = file?.armies.map(({ design }) => design) ?? [];
  const faults = file?.armies.flatMap((army) => army.faults) ?? [];
  const replaced = kept.map(({ name }) => name).filter((name) => designs.some((design) => sameName(design.name, name)));

  function submit(): void {
    onImport(designs, file?.rulerLevel);
    onClose();
  }

  return (
    <Dialog title="Import armies" wide onClose={onClose}>
      <Form onSubmit={submit}>
        {fields}
        {replaced.length > 0 && <Callout tone="warn">This replaces {joinWords(replaced)} on your list.</Callout>}
        <Row justify="end">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!file || !faults.every(mayBeAllowed)}>
            {faults.length > 0 ? 'Import anyway' : 'Import'}
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}
