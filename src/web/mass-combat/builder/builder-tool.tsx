import { FileUp, Pencil, Plus, Save, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, joinWords } from '../../../language/text.ts';
import {
  buildArmies,
  type Design,
  fieldInWords,
  mayBeAllowed,
  namesOf,
  sameName,
  standardPack,
} from '../../../rulesets/mass-combat/client.ts';
import {
  Button,
  Callout,
  Card,
  confirm,
  Grid,
  IconButton,
  Page,
  Row,
  Section,
  Select,
  Stack,
  toast,
  useStored,
  useUnsaved,
} from '../../kit/index.ts';
import { Exports, PrintedSheets } from '../files/exports.tsx';
import { ImportDialog, useArmyFile } from '../files/import.tsx';
import { type Closable, DialogButton } from '../parts/controls.tsx';
import { Faults, Figures, fightingFigures } from '../parts/figures.tsx';
import { Builder } from './builder.tsx';
import { type Judged, judgeDraft, newDesign, withItem } from './draft.ts';
import '../styles/index.css';

const PACK = standardPack();
const BLANK: Design & { editing?: string } = newDesign(PACK);
const THE_GAMES_OWN = { pack: PACK };
const RULER_LEVELS = [
  { value: '0', label: 'Ruler’s level: not checked' },
  ...Array.from({ length: 40 }, (_, level) => ({ value: String(level + 1), label: `Ruler’s level ${level + 1}` })),
];

/** The builder with no campaign. Its armies are kept in this browser, each under its name. */
export default function BuilderTool(): ReactNode {
  const work = useUnsaved('army builder:draft', BLANK);
  // `editing` is the name under which the army is on the list, if it is there.
  const { editing: opened = null, ...draft } = work.value;
  const [designs, setDesigns] = useStored<Design[]>('army builder:armies', []);
  const [level, setLevel] = useStored('army builder:ruler', 0);
  const rulerLevel = level || undefined;
  const builds = buildArmies(designs, { pack: PACK, rulerLevel });
  const armies = builds.flatMap(({ design, sheet, faults }) => (sheet ? [{ design, sheet, faults }] : []));
  const others = designs.filter(({ name }) => name !== opened);
  const commanders = others.flatMap(({ commander, name }) =>
    commander && !sameName(name, draft.name) ? [{ name: commander.name, army: name }] : [],
  );
  const judged = judgeDraft(draft, PACK, { rulerLevel, commanders });

  const discarded = opened ? `The changes to ${opened} are discarded.` : `${judged.sheet.name} is discarded.`;

  async function keep(): Promise<void> {
    const [build] = buildArmies([draft], { pack: PACK });
    const unreadable = build?.faults.find((fault) => !mayBeAllowed(fault));
    if (unreadable) return toast(`${fieldInWords(unreadable.field)}: ${unreadable.problem}`, 'bad');
    if (!build) return;
    const { design } = build;
    const namesake = others.find(({ name }) => sameName(name, design.name));
    if (namesake && !(await confirm({ title: `Replace ${namesake.name}?`, action: 'Replace' }))) return;
    setDesigns(
      withItem(
        designs.filter((other) => other !== namesake),
        opened ?? design.name,
        design,
      ),
    );
    work.forget();
    toast(`${design.name} is on your list.`, 'good');
  }

  function open(design: Design): void {
    work.discard(discarded, { ...design, editing: design.name });
    document.querySelector<HTMLElement>('.mc-builder .input')?.focus();
  }

  async function remove({ name }: Design): Promise<void> {
    if (await confirm({ title: `Remove ${name}?`, action: 'Remove', danger: true })) {
      setDesigns(designs.filter((design) => design.name !== name));
    }
  }

  function add(imported: Design[], fileLevel: number | undefined): void {
    setDesigns([...designs.filter(({ name }) => !imported.some((each) => sameName(each.name, name))), ...imported]);
    setLevel(fileLevel ?? level);
  }

  const actions = (
    <>
      <Select
        label="Ruler’s level"
        hideLabel
        options={RULER_LEVELS}
        value={String(level)}
        onChange={(next) => setLevel(Number(next))}
      />
      <DialogButton
        icon={FileUp}
        dialog={(onClose) => <ImportToList kept={designs} onImport={add} onClose={onClose} />}
      >
        Import
      </DialogButton>
    </>
  );
  return (
    <Page
      title="Army builder"
      lead="For Pathfinder colony mass combat. Your armies stay in this browser."
      actions={actions}
    >
      <Stack gap={5} className="no-print">
        <KeptArmies armies={armies} rulerLevel={rulerLevel} onOpen={open} onRemove={remove} />
        <Builder
          {...judged}
          {...{ design: draft, pack: PACK, limits: { rulerLevel }, onSubmit: keep }}
          onChange={(changes) => work.set({ ...work.value, ...changes })}
          actions={
            <Row>
              <Button variant="quiet" onClick={() => work.discard(discarded)}>
                {opened ? 'Cancel' : 'Start again'}
              </Button>
              <Button type="submit" variant="primary" icon={opened ? Save : Plus}>
                {opened ? 'Save changes' : judged.faults.length > 0 ? 'Keep it anyway' : 'Keep this army'}
              </Button>
            </Row>
          }
        />
      </Stack>
      <PrintedSheets armies={armies} />
    </Page>
  );
}

interface ImportToListProps extends Closable {
  kept: Design[];
  onImport(designs: Design[], rulerLevel: number | undefined): void;
}

function ImportToList({ kept, onImport, onClose }: ImportToListProps): ReactNode {
  const reading = useArmyFile(useUnsaved('army builder:import', ''), THE_GAMES_OWN);
  const { file, designs, faults } = reading;
  const replaced = namesOf(kept).filter((name) => designs.some((design) => sameName(design.name, name)));

  function submit(): void {
    onImport(designs, file?.rulerLevel);
    reading.text.forget();
    onClose();
  }

  return (
    <ImportDialog
      {...{ reading, onClose }}
      action={faults.length > 0 ? 'Import anyway' : 'Import'}
      onSubmit={file && faults.every(mayBeAllowed) ? submit : null}
    >
      {replaced.length > 0 && <Callout tone="warn">This replaces {joinWords(replaced)} on your list.</Callout>}
    </ImportDialog>
  );
}

interface KeptProps {
  armies: (Judged & { design: Design })[];
  rulerLevel: number | undefined;
  onOpen(design: Design): void;
  onRemove(design: Design): void;
}

function KeptArmies({ armies, rulerLevel, onOpen, onRemove }: KeptProps): ReactNode {
  if (armies.length === 0) return null;
  const levy = armies.reduce((sum, { sheet }) => sum + sheet.levyCost.value, 0);
  const lead = `${counted(armies.length, 'army', 'armies')}, ${levy} BP to raise.`;
  return (
    <Section title="Your armies" lead={lead} actions={<Exports armies={armies} rulerLevel={rulerLevel} />}>
      <Grid min="20rem">
        {armies.map(({ design, sheet, faults }) => (
          <Card
            key={design.name}
            level={3}
            title={design.name}
            lead={<span className="small">{sheet.type}</span>}
            actions={
              <>
                <IconButton icon={Pencil} label={`Edit ${design.name}`} onClick={() => onOpen(design)} />
                <IconButton icon={Trash2} label={`Remove ${design.name}`} onClick={() => onRemove(design)} />
              </>
            }
          >
            <Figures figures={[...fightingFigures(sheet).slice(1), ['HP', sheet.hp], ['Levy', sheet.levyCost]]} />
            <Faults faults={faults} />
          </Card>
        ))}
      </Grid>
    </Section>
  );
}
