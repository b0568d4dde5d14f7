import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { ReportSummary } from '../../../campaign/answers.ts';
import { IconButton, Select } from '../../kit/index.ts';
import { useReports } from '../data/reading.ts';

/** The report that the address names with `?report=INDEX`, or else the latest published. */
export function useChosenReport(): number | 'latest' {
  const index = Number(useSearchParams()[0].get('report'));
  return Number.isInteger(index) && index > 0 ? index : 'latest';
}

export function ReportPicker(): ReactNode {
  const [, setParams] = useSearchParams();
  const chosen = useChosenReport();
  const reports = useReports().data ?? [];
  if (reports.length < 2) return null;
  const index = chosen === 'latest' ? reports.length - 1 : chosen;
  const choose = (next: number): void => setParams({ report: `${next}` }, { replace: true });
  return (
    <div className="report-picker">
      <IconButton
        variant="secondary"
        icon={ChevronLeft}
        label="Earlier report"
        disabled={index <= 1}
        onClick={() => choose(index - 1)}
      />
      <Select
        label="Report"
        hideLabel
        value={`${index}`}
        options={reports.toReversed().map((report) => ({ value: `${report.index}`, label: labelOf(report, reports) }))}
        onChange={(next) => choose(Number(next))}
      />
      <IconButton
        variant="secondary"
        icon={ChevronRight}
        label="Later report"
        disabled={index >= reports.length}
        onClick={() => choose(index + 1)}
      />
    </div>
  );
}

/** A live game can come to the same title many times, as with each round of each battle. */
function labelOf({ index, title }: ReportSummary, all: ReportSummary[]): string {
  return all.some((other) => other.title === title && other.index !== index) ? `${title} (report ${index})` : title;
}
