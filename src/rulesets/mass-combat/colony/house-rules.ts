import { klona } from 'klona/json';
import type { HouseRules } from '../../../engine/house-rules.ts';
import { attempt, Refusal, refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { amend } from '../../../packs/amend.ts';
import { announceChanges } from '../../../packs/announce.ts';
import { REMOVE } from '../../../packs/merge.ts';
import type { Battle } from '../battle/state.ts';
import type { CommandOf } from '../command.ts';
import { PACK_FORMAT } from '../content/format.ts';
import { openGround } from '../content/lookup.ts';
import type { Pack, TableName } from '../content/schema.ts';
import { rulebook } from '../rulebook/pages.ts';
import type { War } from '../state.ts';
import { sheetOfArmy } from './army.ts';
import { outlooks } from './outlook.ts';

export const houseRules: HouseRules<War> = {
  format: PACK_FORMAT,
  latest: ({ pack }) => pack,
  isWaiting: () => false,
  outlooks,
};

/** A change may move any army's maximum HP. Unhurt armies stay unhurt. */
export function changeRules(
  war: War,
  { changes, reason }: { changes?: unknown; reason?: string | undefined },
  context: RuleContext,
): void {
  const before = klona(war.pack);
  const after = amend(PACK_FORMAT, { inForce: before, usersOf: (kind, name) => usersOf(war, kind, name) }, changes);
  for (const army of war.armies) {
    const most = sheetOfArmy(after, army).hp.value;
    army.hp = army.hp >= sheetOfArmy(before, army).hp.value ? most : Math.min(army.hp, most);
  }
  war.pack = after;
  announceChanges(PACK_FORMAT, { title: 'House rules', reason, before, after, rulebook }, context);
}

// The typed commands are packs of one change.

export function changeSetting(war: War, { name, value, reason }: CommandOf<'setting'>, context: RuleContext): void {
  const refusal = attempt(() => changeRules(war, { changes: { settings: { [name]: value } }, reason }, context));
  if (refusal instanceof Refusal) refuse(`${name} cannot be ${value ?? 'none'}. ${refusal.message}`);
}

export function addContent(war: War, command: CommandOf<'add content'>, context: RuleContext): void {
  const { name, ...fields } = command.entry;
  changeRules(war, { changes: { [command.table]: { [name]: fields } } }, context);
}

export function removeContent(war: War, command: CommandOf<'remove content'>, context: RuleContext): void {
  changeRules(war, { changes: { [command.table]: { [command.name]: REMOVE } } }, context);
}

/** Armies that are gone count too, because their sheets can still be read. */
function usersOf({ pack, armies, colonies, battle }: War, table: string, name: string): string[] {
  const uses = (user: string, names: Partial<Record<TableName, (string | null)[]>>): string[] =>
    names[table as TableName]?.includes(name) ? [user] : [];
  return [
    ...armies.flatMap(({ design }) =>
      uses(design.name, {
        classes: [design.class],
        gear: design.gear.map((item) => item.name),
        abilities: design.abilities.map((ability) => ability.name),
        tactics: design.tactics,
      }),
    ),
    ...colonies.flatMap((colony) => uses(colony.name, { edicts: [colony.edict] })),
    ...(battle ? uses(battle.name, namesOnMap(pack, battle)) : []),
  ];
}

function namesOnMap(pack: Pack, battle: Battle): Partial<Record<TableName, (string | null)[]>> {
  return {
    conditions: [battle, ...battle.sides, ...battle.pieces].flatMap(({ conditions }) => conditions),
    terrains: [openGround(pack).name, ...Object.values(battle.terrain)],
    strategies: battle.pieces.flatMap(({ strategy, thisRound }) => [strategy, thisRound.openingStrategy]),
    tactics: battle.pieces.map(({ tactic }) => tactic),
  };
}
