import { Coins, HeartPulse, History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted, joinWords } from '../../../language/text.ts';
import { type BaseView, ledgerFor, lossesOf, openPage } from '../../../rulesets/annulus/client.ts';
import { Blocks, Card, Figure, Select } from '../../kit/index.ts';
import { useTopic } from '../../shell/index.ts';
import { FormButton, useAnnulus } from '../parts.tsx';

export function LedgerCard({ base }: { base: BaseView }): ReactNode {
  const session = openPage(useAnnulus());
  const [chosen, setChosen] = useState<number | null>(null);
  const shown = Math.min(chosen ?? session, session);
  const sessions = Array.from({ length: session + 1 }, (_, number) => ({
    value: `${number}`,
    label: number === 0 ? 'Before the first session' : `Session ${number}`,
  }));
  const enter = base.yours && (
    <FormButton command={{ type: 'dosh', base: base.id }} action="Enter it">
      Enter Dosh
    </FormButton>
  );
  return (
    <Card title="Ledger" icon={Coins} actions={enter}>
      {session > 0 && (
        <Select
          label="Session"
          hideLabel
          options={sessions.toReversed()}
          value={`${shown}`}
          onChange={(value) => setChosen(Number(value))}
        />
      )}
      <Blocks blocks={[ledgerFor(base, shown)]} />
    </Card>
  );
}

export function Reserves({ base }: { base: BaseView }): ReactNode {
  const wanting = base.soldiers.filter((soldier) => lossesOf(soldier) > 0 && !soldier.mothballed);
  const due = base.soldiers.flatMap(({ id, kind, name }) => {
    const share = base.reservesDue.find(({ unit }) => unit === id);
    return share ? [kind === 'squad' ? `${share.members} of ${name}` : name] : [];
  });
  const plan = base.yours && wanting.length > 0 && (
    <FormButton
      command={{ type: 'plan reserves', base: base.id }}
      about="Any that you leave go to the weakest squad first."
      action="Save"
    >
      Share out
    </FormButton>
  );
  return (
    <Card title="Reserves" icon={HeartPulse} actions={plan}>
      <p>
        Each session starts with{' '}
        <Figure label="Reserves" total={base.limits.reserves}>
          {counted(base.limits.reserves.value, 'free replacement')}
        </Figure>
        {base.facilities.includes('Lieutenants') && ', and one officer'}.
      </p>
      <p className="muted">
        {due.length > 0 ? `As things stand, they replace ${joinWords(due)}.` : 'Nobody needs them.'}
      </p>
    </Card>
  );
}

/** What the last start or end of a session did to this base. */
export function LastSession({ base }: { base: BaseView }): ReactNode {
  const latest = useTopic('session').data?.findLast(({ notice }) => notice.data === base.id)?.notice;
  if (!latest) return null;
  return (
    <Card title={latest.title} icon={History}>
      <Blocks blocks={latest.blocks.filter(({ type }) => type !== 'ledger')} />
    </Card>
  );
}
