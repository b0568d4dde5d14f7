import type { ReactNode } from 'react';

const DAY_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

/** A moment in the reader's own time zone. Today's needs no date. */
export function When({ at }: { at: string }): ReactNode {
  const moment = new Date(at);
  const isToday = moment.toDateString() === new Date().toDateString();
  return (
    <time dateTime={at} title={DAY_AND_TIME.format(moment)}>
      {(isToday ? TIME : DAY_AND_TIME).format(moment)}
    </time>
  );
}
