import { Option } from 'commander';
import type { Campaign, HistoryEntry, Rollback, RollbackItem, RollbackPlan } from '../../campaign/index.ts';
import { line } from '../../engine/blocks.ts';
import { REFEREE } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { type Command, wholeNumber } from '../arguments.ts';
import { localTime, print, printBlocks, printJson, say } from '../output.ts';
import { campaignCommand, onCampaign, type StoredOptions } from './open.ts';
import { printReceipt } from './report.ts';

interface LogOptions extends StoredOptions {
  limit: number;
  before?: number;
}

interface RollbackOptions extends StoredOptions {
  reason?: string;
  turn?: number;
  fromStart?: boolean;
  before?: number;
  reroll?: boolean;
  drop?: Rollback['drop'];
  preview?: boolean;
}

interface UndoOptions extends StoredOptions {
  reason?: string;
  yes?: boolean;
}

const FATES: Record<RollbackItem['fate'], string> = {
  dropped: 'Taken back',
  returned: 'Taken back, and returned to the players as text',
  kept: 'Kept',
};

const KINDS: Record<HistoryEntry['kind'], string> = {
  create: 'started the campaign',
  command: 'gave a command',
  die: 'overruled a die',
  rollback: 'rolled back',
  undo: 'undid the last action',
};

export function addLogCommand(program: Command): void {
  campaignCommand(program, 'log')
    .summary('show who did what, when and why')
    .description("Shows the latest entries of the campaign's history, oldest first. It holds every secret.")
    .option('--limit <count>', 'how many entries', wholeNumber(1), 20)
    .option('--before <entry>', 'only entries before this one', wholeNumber(1))
    .option('--json', 'print them as JSON')
    .examples('muster log Wastes', 'muster log Wastes --before 40 --limit 10')
    .action(onCampaign(showLog));
}

export function addUndoCommand(program: Command): void {
  campaignCommand(program, 'undo')
    .summary('take back the last action')
    .description('Takes back the last action, with any commands that were sent together with it. The log keeps both.')
    .option('--yes', "confirm it, if it is a player's action or a published turn")
    .option('--reason <text>', 'why, for the log')
    .option('--json', 'print the notices as JSON')
    .examples('muster undo Wastes --reason "Wrong warlord"')
    .action(onCampaign(undo));
}

export function addRollbackCommand(program: Command): void {
  const before = new Option('--before <entry>', 'go back to just before this entry of the log');
  campaignCommand(program, 'rollback')
    .summary('go back to before a turn was resolved')
    .description('Goes back to just before the last turn was resolved, with its orders still filed and the same dice.')
    .option('--reason <text>', 'why; every player reads it')
    .option('--preview', 'list what would be taken back and what would be kept, and change nothing')
    .option('--drop <entries>', 'do not keep these entries, such as 12,14, or "all"', droppedEntries)
    .option('--turn <number>', 'go back to before this turn was resolved', wholeNumber())
    .option('--from-start', "with --turn: go back to the turn's start, before any orders")
    .addOption(before.argParser(wholeNumber(1)).conflicts(['turn', 'fromStart']))
    .option('--reroll', 'draw new dice from here on, and tell everyone so')
    .option('--json', 'print the notices as JSON')
    .examples(
      'muster rollback Wastes --preview',
      'muster rollback Wastes --reason "I missed a post"',
      'muster rollback Wastes --turn 4 --from-start --reason "Replaying the siege"',
    )
    .hook('preAction', (command) => {
      const { fromStart, turn, reason, preview } = command.opts<RollbackOptions>();
      if (reason === undefined && !preview) command.error("error: required option '--reason <text>' not specified");
      if (fromStart && turn === undefined) command.error('error: --from-start needs --turn <number>');
    })
    .action(onCampaign(rollBack));
}

async function showLog(campaign: Campaign, { limit, before, json }: LogOptions): Promise<void> {
  const entries = (await campaign.history({ limit, before })).toReversed();
  if (json) printJson(entries);
  else printBlocks(entries.map((entry) => line(entryText(entry))));
}

function entryText({ sequence, at, kind, actor, who, text, reason, rolls, stage, undoneBy }: HistoryEntry): string {
  const speaker = actor.role === 'player' && actor.byReferee ? `${who}, through the referee` : who;
  const details = [
    ...(text ?? KINDS[kind]).split('\n'),
    reason === null ? '' : `Reason: ${reason}`,
    rolls.length === 0 ? '' : `Dice: ${rolls.map(({ value }) => value).join(' ')}`,
    undoneBy === null ? '' : `Taken back by entry ${undoneBy}.`,
  ];
  const indented = details.filter((detail) => detail.trim() !== '').map((detail) => `    ${detail}`);
  return [`${sequence}. ${localTime(at)}  ${stage.title}  ${speaker}`, ...indented].join('\n');
}

async function undo(campaign: Campaign, options: UndoOptions): Promise<void> {
  const { entry, text, warning } = (await campaign.nextUndo(REFEREE)) ?? refuse('There is nothing to undo.');
  if (warning && !options.yes)
    refuse(`The last action is this: ${text}\n${warning} Add --yes to undo it all the same.`);
  const receipt = await campaign.undo(REFEREE, { reason: options.reason, entry: entry ?? undefined });
  say(`Took back: ${receipt.undone}`);
  printReceipt(receipt, options);
}

async function rollBack(campaign: Campaign, options: RollbackOptions): Promise<void> {
  const { reason = '', reroll, drop, preview, json } = options;
  const choices = { to: targetOf(options), drop };
  const plan = await campaign.previewRollback(choices);
  if (preview) return json ? printJson(plan) : print(`${planText(plan)}\nThis is a preview: nothing has changed.`);
  const receipt = await campaign.rollback({ ...choices, reason, reroll, basis: plan.basis });
  say(planText(plan));
  printReceipt(receipt, options);
}

function planText({ to, items }: RollbackPlan): string {
  const sections = Object.entries(FATES).flatMap(([fate, heading]) => {
    const listed = items.filter((item) => item.fate === fate);
    const lines = listed.map(({ entry, text, obstacle }) => `  ${entry}. ${text}${obstacle ? ` (${obstacle})` : ''}`);
    return lines.length > 0 ? [`${heading}:`, ...lines] : [];
  });
  return [`Back to ${to.title}.`, ...sections].join('\n');
}

function droppedEntries(text: string): Rollback['drop'] {
  return text.trim().toLowerCase() === 'all'
    ? 'all'
    : text
        .trim()
        .split(/[\s,]+/)
        .map(wholeNumber(1));
}

function targetOf({ turn, fromStart, before }: RollbackOptions): Rollback['to'] {
  if (turn !== undefined) return { stage: turn, fromStart };
  return before === undefined ? undefined : { before };
}
