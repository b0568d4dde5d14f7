import { Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TopicNotice } from '../../../campaign/answers.ts';
import { Card, Empty, Loaded, Page, Select } from '../../kit/index.ts';
import { useTopic } from '../../shell/index.ts';
import { Wars } from '../war/wars.tsx';
import { Battle } from './battle.tsx';

export default function BattlesScreen(): ReactNode {
  return (
    <Page title="Battles" width="narrow">
      <Wars />
      <Loaded query={useTopic('battle')}>{(battles) => <Fought battles={battles} />}</Loaded>
    </Page>
  );
}

function Fought({ battles }: { battles: TopicNotice[] }): ReactNode {
  const [chosen, choose] = useState<number | null>(null);
  const place = Math.min(chosen ?? battles.length, battles.length - 1);
  const notice = battles[place]?.notice;
  if (!notice) {
    return (
      <Empty icon={Swords} title="No battle has been fought">
        Each will be kept here, round by round, with its dice.
      </Empty>
    );
  }
  const options = battles.map(({ notice: { title = '' } }, index) => ({ value: `${index}`, label: title })).reverse();
  return (
    <>
      {battles.length > 1 && (
        <Select label="Battle" options={options} value={`${place}`} onChange={(index) => choose(Number(index))} />
      )}
      <Card title={notice.title}>
        <Battle key={place} notice={notice} />
      </Card>
    </>
  );
}
