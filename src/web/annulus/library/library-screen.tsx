import type { ReactNode } from 'react';
import { blankBlock, type Design, designOf, libraryDesign, unitsOf } from '../../../rulesets/annulus/client.ts';
import { Card, Form, Segments } from '../../kit/index.ts';
import type { DesignEditorProps, LibraryGame } from '../../library/game.ts';
import { LibraryScreen } from '../../library/library-screen.tsx';
import { BlockEditor } from '../blocks/editor.tsx';
import { useAnnulus } from '../parts.tsx';
import { useCatalogue } from './catalogue.ts';

const FORMS = [
  { value: 'squad', label: 'A squad of ten' },
  { value: 'creature', label: 'A lone creature' },
];

export default function CreatureLibrary(): ReactNode {
  const view = useAnnulus();
  const game: LibraryGame<Design> = {
    ...useCatalogue(),
    rules: 'annulus',
    holds: 'Squads and beasts',
    blankDesign: { ...blankBlock(''), squad: true },
    readDesign: (fields) => libraryDesign(fields, view.pack),
    inPlay: unitsOf(view).map((unit) => ({ design: designOf(unit, unit.profile), tags: [], portrait: unit.portrait })),
    Editor,
  };
  return <LibraryScreen game={game} />;
}

function Editor({ value, onChange, children, actions, onSubmit }: DesignEditorProps<Design>): ReactNode {
  const { squad } = value;
  return (
    <Form aria-label="Stat block" onSubmit={onSubmit}>
      <Card>
        <Segments
          label="It is"
          options={FORMS}
          value={squad ? 'squad' : 'creature'}
          onChange={(form) => onChange({ ...value, squad: form === 'squad', crew: null })}
        />
        <BlockEditor
          label="Stat block"
          hint={undefined}
          error={undefined}
          values={{ squad }}
          value={value}
          onChange={(block) => onChange({ ...block, squad })}
        />
        {children}
      </Card>
      <div className="action-bar">
        <p>{value.name}</p>
        {actions}
      </div>
    </Form>
  );
}
