import { Option } from 'commander';
import { ABSENT_SEAT, AT_DEADLINE, USUAL_SETTINGS } from '../../campaign/deadlines/types.ts';
import type { Campaign, Deadline, ScheduleChanges, Timetable } from '../../campaign/index.ts';
import { grid, line } from '../../engine/blocks.ts';
import { counted } from '../../language/text.ts';
import { type Command, wholeNumber } from '../arguments.ts';
import { localTime, printBlocks, printJson, say } from '../output.ts';
import { campaignCommand, onCampaign, type StoredOptions } from './open.ts';

const STOPPED: Record<Exclude<Deadline['state'], 'running'>, string> = {
  idle: 'The clock runs only while the game is under way.',
  held: 'The draft is waiting for you: "muster preview", then "muster resolve".',
  paused: 'The deadline is paused. "muster deadline resume" starts it again.',
  'rolled back': 'The game went back, so the deadline is paused. "muster deadline resume" starts it again.',
  outage: 'No server was running at the deadline, so nothing was resolved. "muster deadline resume" sets a new one.',
  failed: 'The turn could not be resolved. Put it right, then "muster resolve" or "muster deadline resume".',
};

export function addDeadlineCommand(program: Command): void {
  const deadline = program
    .command('deadline')
    .summary('set, pause and extend deadlines')
    .description('Deadlines are kept while "muster serve" runs. Times are shown by this computer\'s clock.')
    .examples(
      'muster deadline set Wastes every 3 days at 20:00 Europe/London',
      'muster deadline set Wastes --at-deadline resolve --early --absent-seat computer',
      'muster deadline extend Wastes 24 hours',
    );
  const subcommand = (name: string, description: string): Command =>
    campaignCommand(deadline, name).description(description).option('--json', 'print the schedule as JSON');

  subcommand('show', 'Shows the schedule, the coming deadlines and who has missed turns.').action(
    onCampaign(async (campaign, options: StoredOptions) => show(await campaign.deadlines.timetable(), options)),
  );
  withSettings(subcommand('set', 'Sets the schedule. What is left out stays as it was.')).action(onCampaign(set));
  subcommand('pause', 'Stops the clock.').action(
    onCampaign(async (campaign, options: StoredOptions) => show(await campaign.deadlines.pause(), options)),
  );
  subcommand('resume', 'Starts the clock again, after a pause, an outage or a rollback.').action(
    onCampaign(async (campaign, options: StoredOptions) => show(await campaign.deadlines.resume(), options)),
  );
  subcommand('extend', 'Moves this deadline alone.')
    .argument('<when...>', 'such as "24 hours", or "to 2027-03-28 20:00" in the schedule\'s time zone')
    .action(onCampaign(extend));
  campaignCommand(deadline, 'off').description('Turns deadlines off.').action(onCampaign(turnOff));
}

/** The schedule may be kept in another zone than this machine's, so a deadline says which it is shown in. */
const LOCAL_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function describeDeadline({ state, dueAt }: Deadline): string {
  return state === 'running' ? `Due ${localTime(dueAt ?? '')} ${LOCAL_ZONE}.` : STOPPED[state];
}

function withSettings(command: Command): Command {
  const usual = (key: keyof typeof USUAL_SETTINGS): string => `at first "${USUAL_SETTINGS[key]}"`;
  return command
    .argument('[cadence...]', 'such as "every 3 days at 20:00 Europe/London"')
    .addOption(
      new Option('--at-deadline <action>', `hold the draft or publish it; ${usual('atDeadline')}`).choices(AT_DEADLINE),
    )
    .option('--early', 'do not wait once everyone is ready')
    .option('--no-early', 'always wait for the deadline')
    .option('--pause-length <time>', `the time for battle plans; ${usual('pauseLength')}`)
    .option('--reminders <times>', `how long before each deadline, or "none"; ${usual('reminders')}`)
    .option(
      '--missed-turns <number>',
      `how many in a row make a player absent; ${usual('missedTurns')}`,
      wholeNumber(1),
    )
    .addOption(new Option('--absent-seat <policy>', `what then happens; ${usual('absentSeat')}`).choices(ABSENT_SEAT));
}

async function set(campaign: Campaign, words: string[], options: StoredOptions & ScheduleChanges): Promise<void> {
  show(await campaign.deadlines.set({ ...options, cadence: words.join(' ') || undefined }), options);
  say('Deadlines are kept only while "muster serve" runs.');
}

async function extend(campaign: Campaign, words: string[], options: StoredOptions): Promise<void> {
  const when = words.join(' ').replace(/^(?:by|to|until) /i, '');
  show(await campaign.deadlines.extend(/^\d{4}-/.test(when) ? { until: when } : { by: when }), options);
}

async function turnOff(campaign: Campaign): Promise<void> {
  await campaign.deadlines.clear();
  say(`${campaign.name} has no deadlines now.`);
}

function show(timetable: Timetable | null, { json }: StoredOptions): void {
  if (json) printJson(timetable);
  else if (!timetable) say('This campaign has no deadlines. "muster deadline set" starts them.');
  else printTimetable(timetable);
}

function printTimetable({ settings, deadline, later, failure, absences }: Timetable): void {
  const rows = [
    ['Turns are due', settings.cadence],
    ['At the deadline', settings.atDeadline === 'hold' ? 'hold the draft' : 'resolve'],
    ['When all are ready', settings.early ? 'do not wait' : 'wait'],
    ['Battle plans', settings.pauseLength],
    ['Reminders', settings.reminders],
    [`After ${counted(settings.missedTurns, 'missed turn')}`, settings.absentSeat],
  ];
  const lines = [
    describeDeadline(deadline),
    ...(failure ? [failure] : []),
    ...(deadline.state === 'running' && later.length > 0 ? [`Then ${later.map(localTime).join(', ')}.`] : []),
    ...absences.map(
      ({ name, turns, vacant }) =>
        `${name} has missed ${counted(turns.length, 'turn')}${vacant ? ', and the seat is open' : ''}.`,
    ),
  ];
  printBlocks([grid(['Setting', 'Value'], rows), ...lines.map((text) => line(text))]);
}
