import { Option } from 'commander';
import { attempt, Refusal } from '../engine/refusal.ts';
import { type Command, wholeNumber } from './arguments.ts';
import { print, printJson } from './output.ts';

type Aids = typeof import('../rulesets/annulus/client.ts');

interface Options {
  json?: boolean;
  spill?: boolean;
  armour: number;
  from?: string;
  round: 'down' | 'nearest' | 'up';
}

interface Answer {
  text: string;
  json: object;
}

export function addSquadCommands(program: Command): void {
  const squad = program.command('squad').summary("Annulus table aids: a squad's damage, range, area and space");
  const rounding = (): Option =>
    new Option('--round <way>', 'for a distance between two rungs').choices(['down', 'nearest', 'up']).default('down');

  aid(squad.command('damage'), damage)
    .description('Applies hits to a squad, by Stacked Health.')
    .argument('<hit...>', 'the damage of each hit; 10x3 is ten hits of 3')
    .option('--spill', 'each hit starts again at Attention, in place of soldiers falling one at a time')
    .option('--armour <points>', 'taken off every hit', wholeNumber(), 0)
    .option('--from <pools>', "the squad's Attention/Energy/Flesh beforehand, if it is not fresh")
    .examples('muster squad damage 3 4 9', 'muster squad damage 10x7 --from 40/45/45 --spill');

  aid(squad.command('range'), range)
    .description('Converts a reach in metres to hexes.')
    .argument('<metres...>', 'the normal reach')
    .addOption(rounding());

  aid(squad.command('area'), area)
    .description('Converts a burst to full and half spaces.')
    .argument('<radius...>', 'the normal radius, in metres')
    .addOption(rounding());

  aid(squad.command('space'), space)
    .description('Says how much of the map a creature, or a squad of them, takes up.')
    .argument('<size>', "the creature's size, or its mount's; a human is 5");
}

/** The arguments are all that an aid reads, so whatever it refuses is bad usage. */
function aid(command: Command, answer: (aids: Aids, typed: string, options: Options) => Answer): Command {
  return command.option('--json', 'print the figures as JSON').action(async () => {
    const aids = await import('../rulesets/annulus/client.ts');
    const options = command.opts<Options>();
    const result = attempt(() => answer(aids, command.args.join(' '), options));
    if (result instanceof Refusal) command.error(`error: ${result.message}`);
    else if (options.json) printJson(result.json);
    else print(result.text);
  });
}

function damage(aids: Aids, typed: string, { from, armour, spill }: Options): Answer {
  const before = from === undefined ? aids.freshSquad() : aids.readSquadPools(from);
  const hits = aids.readHits(typed).map((hit) => aids.lessArmour(hit, armour));
  const pools = aids.damageSquad(before, hits, spill ? 'spill' : 'stack');
  return { text: aids.describeSquad(pools), json: { ...pools, members: aids.membersOf(pools) } };
}

function range(aids: Aids, typed: string, { round }: Options): Answer {
  const reach = aids.scaleReach(aids.readMetres(typed), round);
  return { text: aids.describeReach(reach), json: { hexes: reach.hexes } };
}

function area(aids: Aids, typed: string, { round }: Options): Answer {
  const burst = aids.scaleBurst(aids.readRadius(typed), round);
  return { text: aids.describeBurst(burst), json: { fullSpaces: burst.fullSpaces, halfSpaces: burst.halfSpaces } };
}

function space(aids: Aids, typed: string): Answer {
  const size = aids.readSize(typed);
  const { lone, squad } = aids.spacesFor(size);
  return { text: aids.describeSpaces(size), json: { lone: lone.spaces, squad: squad?.spaces ?? null } };
}
