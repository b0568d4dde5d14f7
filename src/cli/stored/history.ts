import { type Command, Option } from 'commander';
import type { Campaign, HistoryEntry, Rollback } from '../../campaign/index.ts';
import { line } from '../../engine/blocks.ts';
import { REFEREE } from '../../engine/people.ts';
import { examples, wholeNumber } from '../arguments.ts';
import { localTime, printBlocks, printJson } from '../output.ts';
import { campaignCommand, onCampaign, type StoredOptions } from './open.ts';
import { printReceipt } from './receipt.ts';

interface LogOptions extends StoredOptions {
  limit: number;
  before?: number;
}

interface RollbackOptions extends StoredOptions {
  reason: string;
  turn?: number;
  fromStart?: boolean;
  before?: number;
  reroll?: boolean;
}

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
    .addHelpText('after', examples('muster log Wastes', 'muster log Wastes --before 40 --limit 10'))
    .action(onCampaign(showLog));
}

export function addUndoCommand(program: Command): void {
  campaignCommand(program, 'undo')
    .summary('take back the last action')
    .description('Takes back the last action that still stands. The log keeps both it and the undo.')
    .option('--reason <text>', 'why, for the log')
    .option('--json', 'print the notices as JSON')
    .addHelpText('after', examples('muster undo Wastes --reason "Wrong warlord"'))
    .action(onCampaign(undo));
}

export function addRollbackCommand(program: Command): void {
  const before = new Option('--before <entry>', 'go back to just before this entry of the log');
  campaignCommand(program, 'rollback')
    .summary('go back to before a turn was resolved')
    .description('Goes back to just before the last turn was resolved, with its orders still filed and the same dice.')
    .requiredOption('--reason <text>', 'why; every player reads it')
    .option('--turn <number>', 'go back to before this turn was resolved', wholeNumber())
    .option('--from-start', "with --turn: go back to the turn's start, before any orders")
    .addOption(before.argParser(wholeNumber(1)).conflicts(['turn', 'fromStart']))
    .option('--reroll', 'draw new dice from here on, and tell everyone so')
    .option('--json', 'print the notices as JSON')
    .addHelpText(
      'after',
      examples(
        'muster rollback Wastes --reason "I missed a post"',
        'muster rollback Wastes --turn 4 --from-start --reason "Replaying the siege"',
      ),
    )
    .hook('preAction', (command) => {
      const { fromStart, turn } = command.opts<RollbackOptions>();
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

async function undo(campaign: Campaign, options: StoredOptions & { reason?: string }): Promise<void> {
  printReceipt(await campaign.undo(REFEREE, { reason: options.reason }), options);
}

async function rollBack(campaign: Campaign, options: RollbackOptions): Promise<void> {
  const { reason, reroll } = options;
  printReceipt(await campaign.rollback({ reason, reroll, to: targetOf(options) }), options);
}

function targetOf({ turn, fromStart, before }: RollbackOptions): Rollback['to'] {
  if (turn !== undefined) return { stage: turn, fromStart };
  return before === undefined ? undefined : { before };
}
