import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { refuse } from '../../../engine/refusal.ts';
import {
  type Design,
  describeFault,
  libraryDesign,
  mayBeAllowed,
  type Pack,
  readArmies,
} from '../../../rulesets/mass-combat/client.ts';
import { Button } from '../../kit/index.ts';
import type { DesignEditorProps, LibraryGame } from '../../library/game.ts';
import { LibraryScreen } from '../../library/library-screen.tsx';
import { Builder } from '../builder/builder.tsx';
import { judgeDraft, newDesign, useArmyDraft } from '../builder/draft.ts';
import { activeArmies, ownColonies, useWar } from '../parts/war.ts';
import { useCatalogue } from './catalogue.ts';

export default function ArmyLibrary(): ReactNode {
  const war = useWar();
  const { pack } = war;
  const game: LibraryGame<Design> = {
    ...useCatalogue(),
    rules: 'mass-combat',
    holds: 'Armies',
    blankDesign: newDesign(pack),
    readDesign: (fields) => libraryDesign(fields, pack),
    inPlay: activeArmies(war).map(({ design, portrait }) => ({ design, tags: [], portrait: portrait ?? undefined })),
    otherFiles: {
      hint: 'A library pack, Ultimate Campaign’s stat blocks, a spreadsheet, Foundry’s JSON or Muster’s printed sheets.',
      read: (text) => readArmyFile(text, pack),
    },
    Editor,
    Uses: RaiseButton,
  };
  return <LibraryScreen game={game} />;
}

/** No rule of raising binds the library, so only what cannot be read is a fault. */
function readArmyFile(text: string, pack: Pack): { designs: Design[]; warnings: string[] } {
  const { armies, warnings } = readArmies(text, { pack });
  const faults = armies.flatMap(({ design, faults: own }) =>
    own.filter((fault) => !mayBeAllowed(fault)).map((fault) => describeFault(design.name, fault)),
  );
  return faults.length > 0 ? refuse(faults.join('\n')) : { designs: armies.map(({ design }) => design), warnings };
}

function Editor({ value, onChange, children, actions, onSubmit }: DesignEditorProps<Design>): ReactNode {
  const { pack } = useWar();
  const { sheet, faults } = judgeDraft(value, pack, {});
  return (
    <Builder
      {...{ design: value, pack, limits: {}, sheet, actions, onSubmit }}
      onChange={(changes) => onChange({ ...value, ...changes })}
      faults={faults.filter((fault) => !mayBeAllowed(fault))}
      closing={children}
    />
  );
}

/** Opens the builder on this design, for a colony to raise and keep. */
function RaiseButton({ design }: { design: Design }): ReactNode {
  const war = useWar();
  const draft = useArmyDraft(war.pack);
  const navigate = useNavigate();
  if (ownColonies(war).length === 0) return null;

  async function raise(): Promise<void> {
    draft.discard('The army that you were building is replaced.', design);
    await navigate(`${war.base}/armies/raise`);
  }

  return (
    <Button size="small" icon={Flag} aria-label={`Raise ${design.name} for a colony`} onClick={raise}>
      Raise
    </Button>
  );
}
