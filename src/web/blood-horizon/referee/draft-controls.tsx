import { Ban, Feather, Gavel, PencilLine, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Draft } from '../../../campaign/answers.ts';
import type { Told } from '../../../engine/notice.ts';
import type { BattleRecord, DocketsRecord } from '../../../rulesets/blood-horizon/client.ts';
import { Badge, Card, Disclosure, Row, type Tone } from '../../kit/index.ts';
import { CommandButton } from '../../shell/index.ts';
import { Proofs } from '../gazette/proofs.tsx';
import { Questions } from './queue.tsx';

type SheetRecord = DocketsRecord['dockets'][number];
type LineRecord = SheetRecord['entries'][number];

const MARKS: Partial<Record<LineRecord['verdict'], { label: string; tone: Tone }>> = {
  failed: { label: 'Fails', tone: 'bad' },
  unreadable: { label: 'Not understood', tone: 'bad' },
  proposed: { label: 'Not accepted', tone: 'warn' },
  vetoed: { label: 'Vetoed', tone: 'warn' },
  replaced: { label: 'Replaced', tone: 'neutral' },
  story: { label: 'Story', tone: 'neutral' },
};

const TAKEN_OUT = { label: 'Taken out', tone: 'neutral' } as const;

export function DraftControls({ draft }: { draft: Draft }): ReactNode {
  return (
    <>
      <Questions lead="If you publish now, these wait for another turn." />
      <Dockets draft={draft} />
      <Proofs draft={draft} />
    </>
  );
}

function Dockets({ draft }: { draft: Draft }): ReactNode {
  const record = draft.told.find(({ notice }) => notice.topic === 'dockets')?.notice.data as DocketsRecord | undefined;
  const dockets = record?.dockets.filter(({ entries }) => entries.length > 0) ?? [];
  const lead = dockets.length > 0 ? 'Veto or rewrite any order, and the draft follows.' : 'Nobody has given an order.';
  return (
    <Card
      title="Orders"
      icon={Gavel}
      lead={lead}
      actions={
        <CommandButton icon={Feather} command={{ type: 'narrate' }}>
          Add narration
        </CommandButton>
      }
    >
      {dockets.map((sheet) => (
        <Disclosure key={sheet.seat} className="disclosure bh-orders-of" summary={<Summary sheet={sheet} />}>
          <ul className="bh-rows bh-docket" aria-label={`${sheet.name}’s orders`}>
            {[...sheet.entries.entries()].map(([place, entry]) => (
              <EntryRow key={place} sheet={sheet} entry={entry} />
            ))}
          </ul>
        </Disclosure>
      ))}
    </Card>
  );
}

function Summary({ sheet: { name, entries } }: { sheet: SheetRecord }): ReactNode {
  const count = (...verdicts: LineRecord['verdict'][]): number =>
    entries.filter(({ verdict }) => verdicts.includes(verdict)).length;
  const gist =
    entries
      .flatMap(({ reading, text, verdict }) => (verdict === 'story' || verdict === 'letter' ? [] : (reading ?? text)))
      .join(' · ') || 'Only story';
  const [failed, vetoed] = [count('failed', 'unreadable'), count('vetoed')];
  return (
    <>
      {name} {failed > 0 && <Badge tone="bad">{failed} failing</Badge>}{' '}
      {vetoed > 0 && <Badge tone="warn">{vetoed} vetoed</Badge>} <span className="bh-gist">{gist}</span>
    </>
  );
}

function EntryRow({ sheet: { seat, name }, entry }: { sheet: SheetRecord; entry: LineRecord }): ReactNode {
  const { post, text, reading, verdict, answer, order, occurrence } = entry;
  const shown = reading ?? text;
  const about = `${name}: ${shown}`;
  const mark = verdict === 'story' && entry.amended ? TAKEN_OUT : MARKS[verdict];
  const stands = verdict !== 'vetoed' && verdict !== 'replaced';
  return (
    <li>
      <div>
        <strong>{shown}</strong> {mark && <Badge tone={mark.tone}>{mark.label}</Badge>}
        {verdict !== 'story' && <p className="muted">{answer}</p>}
        {verdict === 'story' && entry.warnings.length > 0 && <p className="muted">{entry.warnings.join(' ')}</p>}
      </div>
      <Row gap={1}>
        {stands && post !== null && (
          <CommandButton
            variant="quiet"
            icon={PencilLine}
            about={about}
            command={{ type: 'rewrite', seat, order, occurrence }}
            aria-label={`Rewrite: ${shown}`}
          >
            Rewrite
          </CommandButton>
        )}
        {reading !== null && verdict !== 'replaced' && (
          <CommandButton
            variant="quiet"
            icon={stands ? Ban : Undo2}
            about={about}
            command={{ type: stands ? 'veto' : 'lift veto', seat, order, occurrence }}
            aria-label={`${stands ? 'Veto' : 'Lift veto'}: ${shown}`}
          >
            {stands ? 'Veto' : 'Lift veto'}
          </CommandButton>
        )}
      </Row>
    </li>
  );
}

export function DraftNoticeActions({ told: { notice } }: { told: Told }): ReactNode {
  if (notice.topic !== 'battle') return null;
  const { kind, target } = notice.data as BattleRecord;
  return (
    <CommandButton icon={Gavel} about={notice.title} command={{ type: 'verdict', kind, target }}>
      Set the result
    </CommandButton>
  );
}
