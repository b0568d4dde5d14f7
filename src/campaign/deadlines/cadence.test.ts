import fc from 'fast-check';
import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { firstDeadline, nextDeadline, writeCadence } from './cadence.ts';
import { readDuration } from './durations.ts';
import { readCadence, readMoment } from './read-cadence.ts';

/** The deadlines of turns that each run their full time, to the minute in UTC. */
function deadlines(text, from, count) {
  const cadence = readCadence(text);
  const all = [firstDeadline(cadence, new Date(from).toISOString())];
  while (all.length < count) all.push(nextDeadline(cadence, all[0], all.at(-1)));
  return all.map((time) => time.slice(0, 16));
}

test.each([
  ['every 3 days at 20:00 Europe/London', 'every 3 days at 20:00 Europe/London'],
  ['\uFEFFEvery\u00A0three days, at 8 PM europe/london.', 'every 3 days at 20:00 Europe/London'],
  ['every 3 days 20.00 (London time)', 'every 3 days at 20:00 Europe/London'],
  ['3days @ 8:30p.m. in New York', 'every 3 days at 20:30 America/New_York'],
  ['every 10 days at 20h15 Paris', 'every 10 days at 20:15 Europe/Paris'],
  ['daily at noon UTC', 'every day at 12:00 UTC'],
  ['every day at 12am utc', 'every day at 00:00 UTC'],
  ['every other day at 9am Sydney', 'every 2 days at 09:00 Australia/Sydney'],
  ['Thursdays and Mondays at 8pm UTC', 'every Monday and Thursday at 20:00 UTC'],
  ['every mon, weds & fri 18:00 UTC', 'every Monday, Wednesday and Friday at 18:00 UTC'],
  ['Tues/Thurs at 18:00 UTC', 'every Tuesday and Thursday at 18:00 UTC'],
  ['weekly on Friday at midnight UTC', 'every Friday at 23:59 UTC'],
  ['every other Sunday at 18:00 UTC', 'every 2 weeks on Sunday at 18:00 UTC'],
  ['fortnightly at 18:00 UTC', 'every 14 days at 18:00 UTC'],
  ['every 36 hours', 'every 36 hours'],
  ['48h', 'every 2 days'],
  ['once a week', 'every 7 days'],
  ['every 1h30m', 'every 90 minutes'],
])('"%s" is read, and reads back the same', (typed, canonical) => {
  expect(writeCadence(readCadence(typed))).toBe(canonical);
  expect(readCadence(canonical)).toEqual(readCadence(typed));
});

test.each([
  ['every 3 days at 8', 'morning or evening'],
  ['every 3 days at 20:00', 'Name a time zone'],
  ['every 3 days at 20:00 GMT', 'when the clocks change'],
  ['every 3 days at 20:00 EST', 'when the clocks change'],
  ['every 3 days at 20:00 UTC+2', 'when the clocks change'],
  ['every 3 days at 20:00 Europe/Londn', 'Did you mean Europe/London'],
  ['every 3 days at 25:00 UTC', 'not a time of day'],
  ['every 3 days at 13pm UTC', 'not a time of day'],
  ['every 0 days at 20:00 UTC', 'too few'],
  ['every 91 days at 20:00 UTC', 'too many'],
  ['every Friday', 'time of day'],
  ['every Fryday at 20:00 UTC', 'not a day of the week'],
  ['every 3 days on Monday at 20:00 UTC', 'not both'],
  ['whenever', 'not a schedule'],
  ['', 'not a schedule'],
])('"%s" is refused with the cause', (typed, cause) => {
  expect(() => readCadence(typed)).toThrow(cause);
});

test("the reader's own zone stands in only where none is named", () => {
  expect(readCadence('daily at 8pm', 'Asia/Tokyo').zone).toBe('Asia/Tokyo');
  expect(readCadence('daily at 8pm Lisbon', 'Asia/Tokyo').zone).toBe('Europe/Lisbon');
});

test('20:00 in London holds across both clock changes', () => {
  const cadence = 'every 3 days at 20:00 Europe/London';
  expect(deadlines(cadence, '2027-03-23T12:00Z', 3)).toEqual([
    '2027-03-26T20:00',
    '2027-03-29T19:00',
    '2027-04-01T19:00',
  ]);
  expect(deadlines(cadence, '2027-10-26T12:00Z', 3)).toEqual([
    '2027-10-29T19:00',
    '2027-11-01T20:00',
    '2027-11-04T20:00',
  ]);
});

test('a time that the clocks skip or repeat falls once, and the next day is as usual', () => {
  const cadence = 'daily at 01:30 Europe/London';
  expect(deadlines(cadence, '2027-03-26T12:00Z', 3)).toEqual([
    '2027-03-27T01:30',
    '2027-03-28T01:30',
    '2027-03-29T00:30',
  ]);
  const autumn = deadlines(cadence, '2027-10-29T12:00Z', 3);
  expect(autumn).toEqual(['2027-10-30T00:30', expect.stringMatching(/^2027-10-31T0[01]:30/), '2027-11-01T01:30']);
});

test('days of the week keep their order, and alternate weeks their beat', () => {
  const days = (text) => deadlines(text, '2027-01-04T12:00Z', 3).map((time) => time.slice(5, 10));
  expect(days('Mon and Thu at 20:00 UTC')).toEqual(['01-07', '01-11', '01-14']);
  expect(days('every other Friday at 20:00 UTC')).toEqual(['01-08', '01-22', '02-05']);
});

test('in any zone, a turn that opens at any moment gets the set hour, the beat, and at least half its time', () => {
  const zones = fc.constantFrom('Europe/London', 'America/Santiago', 'Australia/Lord_Howe', 'Pacific/Kiritimati');
  const minutes = fc.integer({ min: 0, max: 2 * 365 * 24 * 60 });
  fc.assert(
    fc.property(zones, fc.integer({ min: 1, max: 14 }), minutes, (zone, days, later) => {
      const cadence = readCadence(`every ${days} days at 20:00 ${zone}`);
      const first = DateTime.fromISO(firstDeadline(cadence, '2027-01-04T12:00:00.000Z'), { zone });
      const opens = first.plus({ minutes: later });
      const due = DateTime.fromISO(nextDeadline(cadence, first.toUTC().toISO(), opens.toUTC().toISO()), { zone });
      expect(due.toFormat('HH:mm')).toBe('20:00');
      expect(due.diff(first, 'days').days % days).toBe(0);
      expect(due.diff(opens).as('hours')).toBeGreaterThanOrEqual(days * 12);
      expect(due.diff(opens).as('hours')).toBeLessThanOrEqual(days * 36 + 1);
    }),
  );
});

test('any jumble of these words is read or refused, and what is read has a first deadline', () => {
  const words =
    'every other 3 0 two day days week on at Monday and , / 20:00 8pm noon UTC London constructor 1.5 hours';
  const jumbles = fc.array(fc.constantFrom(...words.split(' ')), { maxLength: 6 });
  fc.assert(
    fc.property(jumbles, fc.boolean(), (jumble, timed) => {
      const cadence = attempt(() => readCadence(`${jumble.join(' ')}${timed ? ' at 20:00 UTC' : ''}`));
      if (cadence instanceof Refusal) return;
      expect(readCadence(writeCadence(cadence))).toEqual(cadence);
      expect(firstDeadline(cadence, '2027-01-04T12:00:00.000Z') > '2027-01-04T12:00:00.000Z').toBe(true);
    }),
    { numRuns: 500 },
  );
});

test('lengths of time and moments are read as typed', () => {
  const lengths = ['24 hours', 'a day and 6 hrs', '1h30m', 'half an hour', '1.5 days', 'two weeks'];
  expect(lengths.map(readDuration)).toEqual([1440, 1800, 90, 30, 2160, 20160]);
  for (const text of ['24', '-2 days', '2 months', '0 hours', '91 days'])
    expect(() => readDuration(text)).toThrow(text);
  expect(readMoment('2027-07-01 8pm', 'Europe/London')).toBe('2027-07-01T19:00:00.000Z');
  expect(readMoment('2027-07-01 at 20:00 Tokyo', 'Europe/London')).toBe('2027-07-01T11:00:00.000Z');
  expect(readMoment('2027-07-01T20:00:05.250+02:00')).toBe('2027-07-01T18:00:05.250Z');
  for (const text of ['2027-02-30 20:00', '01/07/2027 20:00', '2027-07-01']) {
    expect(() => readMoment(text, 'UTC')).toThrow('not a date and time');
  }
});

test.each([
  ['Kolkata', 'Asia/Kolkata'],
  ['Calcutta', 'Asia/Kolkata'],
  ['Asia/Kolkata', 'Asia/Kolkata'],
  ['kyiv time', 'Europe/Kyiv'],
  ['Europe/Kiev', 'Europe/Kyiv'],
  ['Ho Chi Minh', 'Asia/Ho_Chi_Minh'],
  ['Kathmandu', 'Asia/Kathmandu'],
  ['Yangon', 'Asia/Yangon'],
  ['Nuuk', 'America/Nuuk'],
])('the time zone %s goes by its present name', (typed, zone) => {
  const cadence = readCadence(`daily at 20:00 ${typed}`);
  expect(writeCadence(cadence)).toBe(`every day at 20:00 ${zone}`);
  expect(readCadence(writeCadence(cadence))).toEqual(cadence);
});
