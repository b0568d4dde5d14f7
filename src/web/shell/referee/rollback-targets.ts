import type { ReportSummary } from '../../../campaign/answers.ts';
import type { Rollback } from '../../../campaign/requests.ts';

export interface Target {
  label: string;
  to: Rollback['to'];
}

/** Where a game can go back to, the nearest first. With sealed orders that is the last resolution. */
export function rollbackTargets(reports: readonly ReportSummary[], sealed: boolean): Target[] {
  const published = reports.filter(({ publishedAt }) => publishedAt !== null);
  const openings = published.filter((report, place) => report.stage !== published[place - 1]?.stage);
  const earlier = openings.flatMap(({ stage, title, index }): Target[] => {
    const start = { label: `The start of ${title}`, to: { stage, fromStart: true } };
    // The report after this one is its resolution, and the last resolution is offered by that name.
    const isResolvedEarlier = sealed && index < published.length - 1;
    return isResolvedEarlier ? [start, { label: `${title}, with its orders filed`, to: { stage } }] : [start];
  });
  const nearest = sealed ? 'Just before you last published' : 'The start of the present stage';
  return [{ label: nearest, to: undefined }, ...earlier.toReversed()];
}
