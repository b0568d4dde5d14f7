import { line } from '../../../engine/blocks.ts';
import { type Audience, type Block, PUBLIC } from '../../../engine/notice.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { type Result, withResults } from '../../../tabletop/results.ts';
import { woundWord } from '../../../tabletop/wounds.ts';
import type { Battle, Phase } from '../state/battle.ts';
import type { Battlefield, Fight } from './battlefield.ts';
import type { Unit } from './unit.ts';

const PHASE_TITLES: Record<Phase, string> = {
  setup: 'Before the battle',
  initiative: 'Maneuver phase',
  maneuver: 'Maneuver phase',
  ranged: 'Ranged phase',
  melee: 'Melee phase',
  over: 'The end',
};

function titleOf({ name, round, phase }: Battle): string {
  const when = phase === 'setup' || phase === 'over' ? '' : `Round ${round}, `;
  return `${name}: ${when}${PHASE_TITLES[phase]}`;
}

/** What one audience is told of one phase. */
interface Account {
  audience: Audience;
  blocks: Block[];
  results: Result[];
}

/** Plays on the field, and tells what happened. Each phase is a public notice under its title, and then any private ones. */
export function fightOn(field: Battlefield, context: RuleContext, play: (fight: Fight) => void): void {
  const { battle, pack } = field;
  const opening = titleOf(battle);
  const phases = new Map<string, Map<string, Account>>();

  function accountFor(audience: Audience): Account {
    const title = titleOf(battle);
    const accounts = phases.get(title) ?? new Map([[String(PUBLIC), newAccount(PUBLIC)]]);
    const account = accounts.get(String(audience)) ?? newAccount(audience);
    phases.set(title, accounts.set(String(audience), account));
    return account;
  }

  const accountOf = (unit: Unit | null): Account => accountFor(unit?.isHidden ? unit.players : PUBLIC);

  play({
    ...field,
    roll(sides, purpose, rollers) {
      const key = `${purpose} (battle ${battle.number}, round ${battle.round}, ${battle.phase})`;
      return context.roll(sides, key, { purpose, seats: rollers.flatMap(({ players }) => players) });
    },
    say: (about, text, tone) => accountOf(about).blocks.push(line(text(), tone)),
    sayHealth(unit, event) {
      const [hp, full] = [unit.army.hp, unit.sheet.hp.value];
      const figures = `${hp} of ${full} HP left`;
      const isOpen = pack.settings.openWounds || unit.isHidden;
      accountOf(unit).blocks.push(line(`${event()}: ${isOpen ? figures : woundWord(hp, full)}.`));
      if (!isOpen) accountFor(unit.players).blocks.push(line(`${unit.name}: ${figures}.`, 'aside'));
    },
    show: (about, result) => accountOf(about).results.push(result()),
  });

  for (const [title, accounts] of phases) {
    for (const { audience, blocks, results } of accounts.values()) {
      const isTitled = audience === PUBLIC && title !== opening;
      if (blocks.length === 0) continue;
      context.tell(audience, { topic: 'battle', ...(isTitled && { title }), blocks, ...withResults(results) });
    }
  }
}

function newAccount(audience: Audience): Account {
  return { audience, blocks: [], results: [] };
}
