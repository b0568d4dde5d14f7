import type { ReactNode } from 'react';
import { splitAtFold } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';
import type { GazetteRecord, PrintedItem, View } from '../../../rulesets/blood-horizon/client.ts';
import { Blocks, Callout, Disclosure, DownloadButton } from '../../kit/index.ts';
import { useChronicleAddress, useView } from '../../shell/index.ts';
import { Flag } from '../../shell/profiles/artwork.tsx';
import './gazette.css';

export default function Gazette({ notice }: { notice: Notice }): ReactNode {
  // News from before the gazette is a plain list.
  const items = (notice.data as GazetteRecord | undefined)?.items;
  if (!items) return <Blocks blocks={notice.blocks} />;
  const { fold } = splitAtFold(notice.blocks);
  return (
    <div className="bh-gazette">
      <ol>
        {[...items.entries()].map(([place, item]) => (
          <Item key={place} item={item} />
        ))}
      </ol>
      {items.some(({ kind }) => kind === 'game ends') && <ChronicleOffer />}
      {fold && (
        <Disclosure summary={fold.title}>
          <Blocks blocks={fold.blocks} />
        </Disclosure>
      )}
    </div>
  );
}

function Item({ item: { kind, headline, text, seats } }: { item: PrintedItem }): ReactNode {
  const flags = (headline === null ? seats.slice(0, 1) : [...new Set(seats)]).map((seat) => (
    <Flag key={seat} seat={seat} />
  ));
  return (
    <li data-kind={kind} data-brief={headline === null || undefined}>
      <span className="bh-gazette-flags">{flags}</span>
      {headline !== null && <h3>{headline}</h3>}
      <p>{text}</p>
    </li>
  );
}

/** A draft of the last turn has this news before the game is over. */
function ChronicleOffer(): ReactNode {
  const { world } = useView<View>();
  const download = <DownloadButton href={useChronicleAddress()}>Download the chronicle</DownloadButton>;
  return (
    world.phase === 'over' && (
      <Callout tone="accent" actions={download}>
        The whole story, with the map and every battle, in one file to keep.
      </Callout>
    )
  );
}
