import { Dices, Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { toCsv } from '../../../publish/csv.ts';
import {
  armiesToYaml,
  armyRows,
  lineText,
  roll20Macros,
  roll20Text,
  type SheetedArmy,
  sheetLines,
} from '../../../rulesets/mass-combat/client.ts';
import { Button, CopyButton, Dialog, Disclosure, download, Figure, Row, Stack } from '../../kit/index.ts';
import { type Closable, DialogButton } from '../parts/controls.tsx';

interface ExportProps {
  armies: SheetedArmy[];
  rulerLevel?: number | undefined;
}

/** "Print" needs `PrintedSheets` on the page, and all else marked `no-print`. */
export function Exports(props: ExportProps): ReactNode {
  return (
    <>
      <Button icon={Printer} onClick={() => window.print()}>
        Print
      </Button>
      <DialogButton icon={Download} dialog={(onClose) => <ExportDialog {...props} onClose={onClose} />}>
        Export
      </DialogButton>
    </>
  );
}

function ExportDialog({ armies, rulerLevel, onClose }: ExportProps & Closable): ReactNode {
  return (
    <Dialog title="Export" wide onClose={onClose}>
      <p className="muted">The CSV and the YAML can be edited and imported again.</p>
      <Row>
        <Button
          icon={Download}
          data-autofocus
          onClick={() => download('armies.csv', toCsv(armyRows(armies)), 'text/csv')}
        >
          Spreadsheet (CSV)
        </Button>
        <Button icon={Download} onClick={() => download('armies.yaml', armiesToYaml(armies, rulerLevel), 'text/yaml')}>
          YAML
        </Button>
        <Button icon={Dices} onClick={() => download('roll20-macros.txt', roll20Text(armies))}>
          All Roll20 macros
        </Button>
      </Row>
      <Stack gap={1}>
        <h3>Roll20 macros</h3>
        <p className="small muted">Paste one into the chat, or save it as a macro.</p>
        {[...armies.entries()].map(([place, army]) => (
          <Disclosure key={place} summary={army.sheet.name} open={armies.length === 1}>
            {roll20Macros(army).map(({ name, text }) => (
              <div className="mc-chosen" key={name}>
                <div>
                  <strong className="small">{name}</strong>
                  <code>{text}</code>
                </div>
                <CopyButton size="small" text={text} aria-label={`Copy ${name}`} />
              </div>
            ))}
          </Disclosure>
        ))}
      </Stack>
    </Dialog>
  );
}

/** Seen only on paper. */
export function PrintedSheets({ armies }: { armies: SheetedArmy[] }): ReactNode {
  return (
    <div className="mc-printed">
      {[...armies.entries()].map(([place, army]) => (
        <section key={place}>
          <h2>{army.sheet.name}</h2>
          <ArmySheet army={army} plain />
        </section>
      ))}
    </div>
  );
}

/** The sheet in the game's order of fields. Its figures open to their working, unless it is `plain`, for paper. */
export function ArmySheet({ army, plain }: { army: SheetedArmy; plain?: boolean }): ReactNode {
  return (
    <dl className="mc-sheet">
      {sheetLines(army).map((line) => (
        <div key={line.label}>
          <dt>{line.label}</dt>
          <dd>
            {plain
              ? lineText(line)
              : line.parts.map((part) => (typeof part === 'string' ? part : <Figure key={part.label} {...part} />))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
