import { Option } from 'commander';
import type { Campaign } from '../../campaign/index.ts';
import { acceptAll } from '../../engine/amendments.ts';
import { player } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { type CheckedLine, MAX_FILING_BYTES, type OrderCheck, type Post } from '../../engine/sealed-orders.ts';
import { counted } from '../../language/text.ts';
import { MAX_THREAD_BYTES } from '../../language/thread/limits.ts';
import type { Command } from '../arguments.ts';
import { type Input, readInput } from '../input.ts';
import { type FormatOptions, printJson, printNotices, say, withFormatOptions } from '../output.ts';
import { seatNamed } from '../readers.ts';
import { campaignCommand, onCampaign, type StoredOptions } from './open.ts';
import { answerBlocks, faultsOf, outlookBlocks } from './order-check.ts';
import { waitingFor } from './status.ts';
import { takeThread } from './thread.ts';
import { type ThreadOptions, withThreadOptions } from './thread-options.ts';

interface OrdersOptions extends StoredOptions, FormatOptions, ThreadOptions {
  for?: string;
  text?: string;
  replace?: boolean;
  filed?: boolean;
}

export function addOrdersCommand(program: Command): void {
  postCommand(program, 'orders')
    .summary("file a player's orders, or a whole pasted thread")
    .description(
      "Files one player's post, or with no --for a pasted thread, which is split by author. A line that will not run is reported, and the rest are filed.",
    )
    .examples(
      'muster orders Wastes ash.txt --for Ash',
      'muster orders Wastes --for Brand --text "build a Garage"',
      'muster orders Wastes thread.txt --assign 3=Cinder',
    )
    .action(onCampaign(fileOrders));
}

export function addCheckCommand(program: Command): void {
  postCommand(program, 'check')
    .summary('show how orders would be read, without filing them')
    .description('Answers a post or a thread line by line, and files nothing. Exits 1 if any line would not run.')
    .addOption(
      new Option('--filed', 'check only what the player has filed already').conflicts(['text', 'replace', 'accept']),
    )
    .examples(
      'muster check Wastes thread.txt',
      'muster check Wastes ash.txt --for Ash --format phpbb',
      'muster check Wastes --for Ash --filed',
    )
    .action(onCampaign(checkOrders));
}

function postCommand(program: Command, name: string): Command {
  const command = withFormatOptions(campaignCommand(program, name))
    .argument('[file]', 'the post or the thread; standard input if left out')
    .option('--for <player>', "the text is this player's post, not a thread")
    .option('--text <orders>', 'the post itself, in place of a file')
    .option('--replace', 'discard what the player has filed this turn')
    .option('--accept', 'accept every proposal in what is read');
  return withThreadOptions(command)
    .option('--json', 'print the answers as JSON')
    .hook('preAction', () => requireOneSource(command));
}

function requireOneSource(command: Command): void {
  const options = command.opts<OrdersOptions>();
  const single = (['text', 'replace', 'filed'] as const).find((flag) => options[flag] !== undefined);
  if (single && options.for === undefined) command.error(`error: --${single} needs --for <player>`);
  const inPlace = (['text', 'filed'] as const).find((flag) => options[flag] !== undefined);
  if (inPlace && command.args.length > 1) command.error(`error: give a file or --${inPlace}, not both`);
}

async function fileOrders(campaign: Campaign, file: string | undefined, options: OrdersOptions): Promise<void> {
  for (const fault of await take(campaign, file, options, true)) say(fault);
  for (const each of waitingFor(await campaign.seats())) say(each);
}

async function checkOrders(campaign: Campaign, file: string | undefined, options: OrdersOptions): Promise<void> {
  const faults = await take(campaign, file, options, false);
  if (faults.length > 0) refuse([...faults, `${counted(faults.length, 'fault')}. Nothing was filed.`].join('\n'));
}

/** Prints the answers, and returns the faults. */
async function take(campaign: Campaign, file = '-', options: OrdersOptions, filing: boolean): Promise<string[]> {
  if (options.for === undefined) return takeThread(campaign, await readInput(file, MAX_THREAD_BYTES), options, filing);

  const seat = seatNamed(await campaign.seats(), options.for);
  const { name, text } = await readPost(file, options);
  if (filing && text.trim() === '' && !options.replace) refuse(`${name} is empty. To file no orders, write "pass".`);
  const post: Post = { text, replace: options.replace };
  if (options.accept) post.amendments = acceptAll(ownLines(await campaign.check(seat.id, post)));
  const before = await campaign.glance(player(seat.id));
  const receipt = filing ? await campaign.file({ ...player(seat.id), byReferee: true }, { post }) : null;
  const check = receipt?.check ?? (await campaign.check(seat.id, post));

  const title = `${seat.name}'s orders${filing ? ', as filed' : ''}`;
  if (options.json) printJson(check);
  else
    printNotices([{ topic: 'check', title, blocks: [...answerBlocks(check.lines), ...outlookBlocks(check)] }], options);
  if (check.lines.some(({ verdict }) => verdict === 'proposed')) {
    say(`A proposal runs only once accepted: add --accept, or give the referee's command "accept ${seat.name}".`);
  }
  // A solo game moves on as soon as its player has filed.
  if (receipt && receipt.stage.title !== before.stage.title) {
    say(`Now: ${receipt.stage.title}. "muster report --for ${seat.name}" says what happened.`);
  }
  return faultsOf(check, { name, firstLine: 1 });
}

function ownLines({ lines }: OrderCheck): CheckedLine[] {
  return lines.filter(({ from }) => from === 'post');
}

async function readPost(file: string, { text, filed }: OrdersOptions): Promise<Input> {
  return text === undefined && !filed ? readInput(file, MAX_FILING_BYTES) : { name: '--text', text: text ?? '' };
}
