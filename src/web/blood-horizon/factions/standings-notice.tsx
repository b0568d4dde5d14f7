import type { ReactNode } from 'react';
import type { Notice } from '../../../engine/notice.ts';
import { profileOf } from '../../../profiles/profile.ts';
import type { StandingsRecord } from '../../../rulesets/blood-horizon/client.ts';
import { Blocks, type Column, Table } from '../../kit/index.ts';
import { Flag } from '../../shell/profiles/artwork.tsx';
import { useFaces } from '../../shell/profiles/faces.ts';

/** A report's standings, with each faction's flag and name. Its table has a row for each of its scores. */
export default function StandingsNotice({ notice }: { notice: Notice }): ReactNode {
  const faces = useFaces();
  const { scores } = notice.data as StandingsRecord;
  const table = notice.blocks.find((block) => block.type === 'table');
  const rows = scores.map(({ seat }, place) => ({ seat, cells: table?.rows[place] ?? [] }));
  const columns = (table?.columns ?? []).map((header, place): Column<(typeof rows)[number]> => {
    if (header !== 'Warlord') return { header, align: place > 0 ? 'end' : 'start', cell: ({ cells }) => cells[place] };
    return {
      header,
      cell: ({ seat, cells }) => (
        <span className="bh-pennant">
          <Flag seat={seat} />
          {cells[place]} <span className="small muted">{profileOf(faces, seat).name}</span>
        </span>
      ),
    };
  });
  // The score comes last in a post, and here stands beside the name, where a phone shows it without scrolling.
  columns.splice(2, 0, ...columns.splice(-1));
  return (
    <>
      <Blocks blocks={notice.blocks.filter((block) => block !== table)} />
      <Table label="Standings" columns={columns} rows={rows} phone="scroll" />
    </>
  );
}
