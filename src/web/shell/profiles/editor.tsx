import { type ReactNode, useState } from 'react';
import type { SeatId } from '../../../engine/people.ts';
import type { Profile } from '../../../engine/profile.ts';
import { COLOURS, firstEmblemOf } from '../../../profiles/profile.ts';
import type { FieldProps } from '../../kit/field.tsx';
import { Card, FieldError, Form, SubmitRow, Tabs, TextArea, TextField } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import { useKeptUnsaved } from '../data/campaign.ts';
import { ArtworkField } from './artwork-field.tsx';
import { Banner } from './banner.tsx';
import { useProfile } from './faces.ts';
import { AnyColour, colourSwatch, Swatches } from './swatches.tsx';
import './editor.css';

interface ProfileEditorProps {
  seat: SeatId;
  leader: string;
  onDone(): void;
}

const PALETTE = Object.entries(COLOURS).map(([name, colour]) => colourSwatch(name, colour, colour));

const TEXT_LABELS = { name: 'Faction’s name', motto: 'Motto', lore: 'Lore' };

const ARTWORKS = [
  { value: 'flag', label: 'Flag' },
  { value: 'portrait', label: 'Portrait' },
] as const;

/** It sends only the fields that were touched, so a form left open does not undo someone else's change. */
export function ProfileEditor({ seat, leader, onDone }: ProfileEditorProps): ReactNode {
  const changes = useKeptUnsaved<Partial<Profile>>(`profile of ${seat}`, {});
  const profile = { ...useProfile(seat), ...changes.value };
  const [kind, setKind] = useState<'flag' | 'portrait'>('flag');
  const save = useWrite(
    async ({ id, who }) => {
      const request = { params: { id, who: seat }, query: { as: who }, body: changes.value };
      return write('POST /api/campaigns/:id/profiles/:who', request);
    },
    { inline: true },
  );
  const refused = save.fieldErrors;

  function change(next: Partial<Profile>): void {
    save.clearError();
    changes.set((earlier) => ({ ...earlier, ...next }));
  }

  const bind = (field: keyof typeof TEXT_LABELS): FieldProps & { value: string; onChange(text: string): void } => ({
    label: TEXT_LABELS[field],
    value: profile[field],
    error: refused[field],
    onChange: (text) => change({ [field]: text }),
  });

  async function submit(): Promise<void> {
    if (!(await save.run())) return;
    changes.forget();
    onDone();
  }

  function cancel(): void {
    changes.discard('Your changes were thrown away.');
    onDone();
  }

  const emblem = firstEmblemOf(seat);
  return (
    <Form onSubmit={submit}>
      <div className="profile-preview">
        <Banner profile={profile} leader={leader} />
      </div>
      <div className="profile-cards">
        <Card title="Who you are">
          <div className="stack">
            <TextField {...bind('name')} hint={`Orders still use the name ${leader}.`} />
            <TextField {...bind('motto')} />
            <Swatches
              label="Colour"
              swatches={PALETTE}
              value={profile.colour}
              onChange={(colour) => change({ colour })}
            >
              <AnyColour label="Another" value={profile.colour} onChange={(colour) => change({ colour })} />
            </Swatches>
            <TextArea {...bind('lore')} hint="Everyone in the campaign can read it." rows={7} />
          </div>
        </Card>
        <Card title="How you look">
          <Tabs label="Which picture" tabs={ARTWORKS} value={kind} onChange={setKind}>
            <ArtworkField
              key={kind}
              kind={kind}
              value={profile[kind]}
              colour={profile.colour}
              firstEmblem={kind === 'flag' ? emblem : { ...emblem, charge: 'hood', division: 'border' }}
              onChange={(artwork) => change({ [kind]: artwork })}
            />
          </Tabs>
        </Card>
      </div>
      <FieldError
        error={Object.keys(TEXT_LABELS).some((field) => refused[field]) ? 'Not saved: see above.' : save.error}
      />
      <SubmitRow action="Save" busy={save.busy} onCancel={cancel} />
    </Form>
  );
}
