import { ClipboardCopy, Newspaper, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router';
import { counted } from '../../../language/text.ts';
import { Disclosure, DownloadButton, Empty, LinkButton, Loaded, Page, Row, type Tab, Tabs } from '../../kit/index.ts';
import { useCampaign } from '../data/campaign.ts';
import { type Report, useChronicleAddress, useReport, useReports } from '../data/reading.ts';
import { Notices } from '../notices.tsx';
import { PUBLIC_TAB, readerTabs } from '../readers.ts';
import { When } from '../when.tsx';
import { ReportPicker, useChosenReport } from './report-picker.tsx';

export default function ReportsScreen(): ReactNode {
  const { base, who, viewer, seats, sealed, screens, isPlayedAlone } = useCampaign();
  const { ReportHead } = screens;
  const { search } = useLocation();
  const [reader, setReader] = useState(sealed && viewer.role === 'player' ? who : 'spectator');
  const chronicle = useChronicleAddress();
  const chosen = useChosenReport();
  const report = useReport(chosen, viewer.role === 'referee' ? reader : who);
  const tabs: Tab<string>[] =
    viewer.role === 'referee' ? readerTabs(seats ?? []) : [{ value: who, label: 'Yours', icon: UserRound }, PUBLIC_TAB];
  const body = (
    <Loaded query={report}>{(data) => <ReportBody report={data} isPublic={reader === 'spectator'} />}</Loaded>
  );
  return (
    <Page title="Reports" width="narrow" actions={<ReportPicker />}>
      {chosen === 'latest' && <SinceThen />}
      {viewer.role === 'spectator' ? (
        body
      ) : (
        <Tabs label="Whose report" tabs={tabs} value={reader} onChange={setReader}>
          {ReportHead && reader !== 'spectator' && reader !== 'referee' && <ReportHead seat={reader} />}
          {body}
        </Tabs>
      )}
      <Row className="no-print">
        {!isPlayedAlone && (
          <LinkButton icon={ClipboardCopy} to={`${base}/posts${search}`}>
            Get it ready to paste
          </LinkButton>
        )}
        <DownloadButton href={chronicle}>The chronicle</DownloadButton>
      </Row>
    </Page>
  );
}

function ReportBody({ report, isPublic }: { report: Report; isPublic: boolean }): ReactNode {
  const { title, publishedAt } = report;
  const notices = isPublic ? report.public : report.notices;
  if (notices.length === 0) {
    return (
      <Empty icon={Newspaper} title={isPublic ? 'No public news' : 'No private news'}>
        {publishedAt ? `${title} has nothing for this reader.` : 'What happens from now on is gathered here.'}
      </Empty>
    );
  }
  return (
    <>
      <p className="small muted">
        {title}
        {publishedAt && (
          <>
            , published <When at={publishedAt} />
          </>
        )}
      </p>
      <Notices notices={notices} />
    </>
  );
}

/** Rulings and rollbacks come between reports, and would otherwise go unseen until the next. */
function SinceThen(): ReactNode {
  const count = useReports().data?.length ?? 0;
  return count > 1 && <Unpublished index={count} />;
}

function Unpublished({ index }: { index: number }): ReactNode {
  const { data } = useReport(index);
  const notices = data ? [...data.public, ...data.notices] : [];
  if (notices.length === 0) return null;
  return (
    <Disclosure summary={`${counted(notices.length, 'notice')} since this report`}>
      <Notices notices={notices} />
    </Disclosure>
  );
}
