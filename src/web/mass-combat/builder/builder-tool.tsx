import { FileUp, Plus, Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { buildArmies } from '../../../rulesets/mass-combat/army/build.ts';
import type { Design } from '../../../rulesets/mass-combat/army/design.ts';
import { mayBeAllowed } from '../../../rulesets/mass-combat/army/fault.ts';
import { sameName } from '../../../rulesets/mass-combat/content/names.ts';
import { standardPack } from '../../../rulesets/mass-combat/content/pack.ts';
import { Button, confirm, Page, Row, Select, Stack, toast, useStored } from '../../kit/index.ts';
import { PrintedSheets } from '../files/exports.tsx';
import { ImportToList } from '../files/import-to-list.tsx';
import { DialogButton } from '../parts/dialog-button.tsx';
import { Builder } from './builder.tsx';
import { judge, newDesign, withItem } from './draft.ts';
import { KeptArmies } from './kept-armies.tsx';
import '../styles/index.css';

const PACK = standardPack();
const BLANK = newDesign(PACK);
const RULER_LEVELS = [
  { value: '0', label: 'Ruler’s level: not checked' },
  ...Array.from({ length: 40 }, (_, level) => ({ value: String(level + 1), label: `Ruler’s level ${level + 1}` })),
];

/** The builder with no campaign. Its armies are kept in this browser, each under its name. */
export default function BuilderTool(): ReactNode {
  const [draft, setDraft, forgetDraft] = useStored('army builder:draft', BLANK);
  const [designs, setDesigns] = useStored<Design[]>('army builder:armies', []);
  const [level, setLevel] = useStored('army builder:ruler', 0);
  const [opened, setOpened] = useState<string | null>(null);
  const rulerLevel = level || undefined;
  const builds = buildArmies(designs, { pack: PACK, rulerLevel });
  const armies = builds.flatMap(({ design, sheet, faults }) => (sheet ? [{ design, sheet, faults }] : []));
  const others = designs.filter(({ name }) => name !== opened);
  const commanders = others.flatMap(({ commander, name }) =>
    commander && !sameName(name, draft.name) ? [{ name: commander.name, army: name }] : [],
  );
  const judged = judge(draft, PACK, { rulerLevel, commanders });

  async function keep(): Promise<void> {
    const [build] = buildArmies([draft], { pack: PACK });
    const unreadable = build?.faults.find((fault) => !mayBeAllowed(fault));
    if (!build || unreadable) return toast(`${unreadable?.field}: ${unreadable?.problem}`, 'bad');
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
    startAgain();
    toast(`${design.name} is on your list.`, 'good');
  }

  function startAgain(): void {
    setOpened(null);
    forgetDraft();
  }

  function open(design: Design): void {
    setDraft(design);
    setOpened(design.name);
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
          {...{ design: draft, onChange: setDraft, pack: PACK, limits: { rulerLevel }, onSubmit: keep }}
          actions={
            <Row>
              <Button variant="quiet" onClick={startAgain}>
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
