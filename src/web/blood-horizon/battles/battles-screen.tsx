import { Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TopicNotice } from '../../../campaign/answers.ts';
import { Card, Empty, Loaded, Page, Select } from '../../kit/index.ts';
import { ShowEarlier, useTopicPages } from '../../shell/index.ts';
import { Wars } from '../war/wars.tsx';
import { Battle } from './battle.tsx';

export default function BattlesScreen(): ReactNode {
  const pages = useTopicPages('battle');
  return (
    <Page title="Battles" width="narrow">
      <Wars />
      <Loaded query={pages}>{(battles) => <Fought battles={battles} />}</Loaded>
      <ShowEarlier pages={pages}>List earlier battles</ShowEarlier>
    </Page>
  );
}

function Fought({ battles }: { battles: TopicNotice[] }): ReactNode {
  // Chosen by its report and its place there, which stay as they are when earlier battles are listed.
  const keys = battles.map(({ report }, index) => {
    return `${report.index}.${index - battles.findIndex((other) => other.report.index === report.index)}`;
  });
  const [chosen, choose] = useState('');
  const place = keys.includes(chosen) ? keys.indexOf(chosen) : battles.length - 1;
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
        <Select
          label="Battle"
          options={options}
          value={`${place}`}
          onChange={(index) => choose(keys[Number(index)] ?? '')}
        />
      )}
      <Card title={notice.title}>
        <Battle key={keys[place]} notice={notice} showsDice />
      </Card>
    </>
  );
}
