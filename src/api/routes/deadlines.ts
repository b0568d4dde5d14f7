import { z } from 'zod';
import { scheduleSettings, timetable } from '../../campaign/deadlines/types.ts';
import * as requests from '../requests.ts';
import { forReferee } from '../route.ts';

const zone = z.string().max(100).optional().describe('The time zone, where the text names none');

const changes = z.strictObject({ ...scheduleSettings.partial().shape, zone });

export const DEADLINE_ROUTES = {
  'GET /api/campaigns/:id/deadlines': forReferee({
    summary: 'Read the schedule, and who has missed turns. Everyone finds the present deadline in their scene',
    answer: z.object({ timetable: timetable.nullable() }),
    handle: async ({ campaign }) => ({ timetable: await campaign.deadlines.timetable() }),
  }),
  'POST /api/campaigns/:id/deadlines/preview': forReferee({
    summary: 'See how a schedule is read, and when its deadlines would fall. Changes nothing',
    body: changes,
    answer: timetable,
    handle: ({ campaign, body }) => campaign.deadlines.preview(body),
  }),
  'POST /api/campaigns/:id/deadlines': forReferee({
    summary: 'Set the schedule. What is left out stays as it was',
    body: changes,
    answer: timetable,
    handle: ({ campaign, body, key }) => campaign.deadlines.set({ ...body, key }),
  }),
  'POST /api/campaigns/:id/deadlines/pause': forReferee({
    summary: 'Stop the clock',
    body: requests.write.pick({ step: true }),
    answer: timetable,
    handle: ({ campaign, body, key }) => campaign.deadlines.pause({ ...body, key }),
  }),
  'POST /api/campaigns/:id/deadlines/resume': forReferee({
    summary: 'Start the clock again, after a pause, an outage or a rollback',
    body: requests.write.pick({ step: true }),
    answer: timetable,
    handle: ({ campaign, body, key }) => campaign.deadlines.resume({ ...body, key }),
  }),
  'POST /api/campaigns/:id/deadlines/extend': forReferee({
    summary: 'Move the present deadline',
    body: z.union(
      [
        requests.write.pick({ step: true }).extend({ by: z.string() }),
        requests.write.pick({ step: true }).extend({ until: z.string(), zone }),
      ],
      'Give either `by`, such as "24 hours", or `until`, such as "2027-03-28 20:00".',
    ),
    answer: timetable,
    handle: ({ campaign, body, key }) => campaign.deadlines.extend({ ...body, key }),
  }),
  'DELETE /api/campaigns/:id/deadlines': forReferee({
    summary: 'Play on without deadlines',
    handle: ({ campaign }) => campaign.deadlines.clear(),
  }),
};
