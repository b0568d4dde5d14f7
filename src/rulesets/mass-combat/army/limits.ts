import { type Total, total } from '../../../engine/total.ts';
import { capitalise, counted, joinWords } from '../../../language/text.ts';
import { grants } from '../content/effects.ts';
import { entryNamed } from '../content/lookup.ts';
import { originOfSetting } from '../content/pack.ts';
import type { Pack, Tactic } from '../content/schema.ts';
import { sameName } from '../content/values.ts';
import { type Design, levelOf, type Training } from './design.ts';
import { type Fault, forbidden, upTo } from './faults.ts';
import { type Carried, kitOf, shotsOf } from './kit.ts';
import { type Sheet, sheetOf } from './sheet.ts';
import { shareOf, term } from './terms.ts';

/** What the colony allows. Whatever is left out is not checked. */
export interface Limits {
  rulerLevel?: number | undefined;
  /** The troops that are free to be drafted. */
  troops?: Record<Training, number> | undefined;
  treasury?: number | undefined;
  /** The characters who lead other armies. */
  commanders?: { name: string; army: string }[] | undefined;
}

export function troopsCalled(training: Training): string {
  return `${capitalise(training)}s`;
}

export function levelCap(training: Training, rulerLevel: number, { settings }: Pack): Total {
  const setting = training === 'regular' ? 'regularLevelStep' : 'eliteLevelStep';
  const label = `Ruler's level ${rulerLevel} / ${settings[setting]}`;
  const gained = term(label, shareOf(rulerLevel, settings[setting]), originOfSetting(settings, setting));
  return total([term('Base', 1, 'source'), gained]);
}

export function levelFaults(design: Design, pack: Pack, { rulerLevel }: Limits): Fault[] {
  if (rulerLevel === undefined) return [];
  const level = levelOf(design);
  const cap = levelCap(design.training, rulerLevel, pack);
  if (level <= cap.value) return [];
  const troops = troopsCalled(design.training);
  const [, gained] = cap.terms;
  const eliteCap = levelCap('elite', rulerLevel, pack).value;
  const asElites = design.training === 'regular' && level <= eliteCap ? `, or up to ${eliteCap} as Elites` : '';
  const [field, what] = design.creature ? ['creature.cr', 'CR'] : ['level', 'Level'];
  const problem = `${what} ${level} is above the level cap of ${cap.value} for ${troops}.`;
  const rule = `The level of ${troops} is at most 1 + ${gained?.label.toLowerCase()}.`;
  return [forbidden(field, problem, rule, gained?.origin ?? 'source', `up to ${cap.value}${asElites}`)];
}

export function troopFaults({ headcount, training }: Design, { troops }: Limits): Fault[] {
  if (!troops || headcount <= troops[training]) return [];
  const left = Math.max(0, troops[training]);
  const problem = `It needs ${headcount} ${troopsCalled(training)}, and the colony has ${left} to draft.`;
  const rule = 'More troops take a larger population or a more militaristic recruitment edict.';
  return [forbidden('headcount', problem, rule, 'source', upTo(left))];
}

export function gearFaults(design: Design, pack: Pack): Fault[] {
  const kit = kitOf(design, pack);
  const slots = new Set(kit.flatMap(({ type }) => type.slot ?? []));
  const crowded = [...slots].flatMap((slot) => {
    const names = kit.filter(({ type }) => type.slot === slot).map(({ type }) => type.name);
    if (names.length < 2) return [];
    const rule = `An army carries one ${slot} item at most.`;
    return [forbidden('gear', `It has ${joinWords(names)}.`, rule, 'companion', `one of ${joinWords(names, 'or')}`)];
  });
  return [...crowded, ...kit.flatMap(itemFaults)];
}

function itemFaults({ item, type, granted }: Carried): Fault[] {
  const faults: Fault[] = [];
  if ((item.count ?? 1) > type.most) {
    const rule = `An army carries at most ${type.most} of ${type.name}.`;
    faults.push(forbidden('gear.count', `It has ${item.count} of ${type.name}.`, rule, type.origin, upTo(type.most)));
  }
  const least = type.effects.weapon?.shots ?? 0;
  const most = Math.max(least + (type.extraShots?.most ?? 0), granted?.shots ?? 0);
  const shots = shotsOf(item, type);
  if (shots < least || shots > most) {
    const allowed = least === most ? `${least}` : `${least} to ${most}`;
    const problem = `It has ${type.name} with ${counted(shots, 'Shot')}.`;
    faults.push(forbidden('gear.shots', problem, `The Shots of ${type.name} are ${allowed}.`, type.origin, allowed));
  }
  return faults;
}

export function shootingFaults({ features }: Sheet): Fault[] {
  const ban = features.find((feature) => grants(feature, 'cannotShoot'));
  if (!ban) return [];
  return features
    .filter(({ effects }) => effects.weapon)
    .map(({ name, from }) => {
      const field = from === 'ability' ? 'abilities' : from;
      return forbidden(
        field,
        `${name} is a ranged attack.`,
        `${ban.name} armies cannot shoot.`,
        ban.origin,
        'no ranged attack',
      );
    });
}

/** All that a change of gear can break. */
export function armamentFaults(design: Design, pack: Pack): Fault[] {
  return [...gearFaults(design, pack), ...shootingFaults(sheetOf(design, pack))];
}

/** What the army lacks for this tactical action, if anything. */
export function unmetNeed({ needs }: Tactic, sheet: Sheet): string | null {
  if (needs === 'mounts') return sheet.features.some((feature) => grants(feature, 'mounted')) ? null : 'Mounts';
  return needs === 'ranged attack' && !sheet.ranged ? 'a ranged attack' : null;
}

function needFaults(tactic: Tactic, sheet: Sheet): Fault[] {
  const need = unmetNeed(tactic, sheet);
  if (!need) return [];
  const { name, origin } = tactic;
  const allowed = `another tactical action, or this one with ${need}`;
  return [forbidden('tactics', `It cannot use ${name}.`, `${name} needs ${need}.`, origin, allowed)];
}

export function tacticFaults({ tactics }: Design, sheet: Sheet, pack: Pack): Fault[] {
  const faults = tactics.flatMap((name) => needFaults(entryNamed(pack, 'tactics', name), sheet));
  const most = sheet.startingTactics.value;
  if (tactics.length <= most) return faults;
  const problem = `It starts with ${counted(tactics.length, 'tactical action')}.`;
  const rule = `New armies know none, except that Elites know ${pack.settings.eliteTactics} if half their ACR allows it.`;
  return [
    ...faults,
    forbidden('tactics', problem, rule, sheet.startingTactics.terms[0]?.origin ?? 'source', upTo(most)),
  ];
}

/** `known` is how many the army would know with this one. */
export function lessonFaults(tactic: Tactic, known: number, sheet: Sheet): Fault[] {
  const faults = needFaults(tactic, sheet);
  const most = sheet.tacticLimit.value;
  if (known <= most) return faults;
  const rule = 'An army has room for one tactical action per 2 ACR.';
  const allowed = most > 0 ? `up to ${most}, so name one to replace` : 'none';
  return [...faults, forbidden('tactics', `It would know ${known}.`, rule, 'source', allowed)];
}

export function commanderFaults({ commander }: Pick<Design, 'commander'>, { commanders = [] }: Limits): Fault[] {
  const busy = commander && commanders.find(({ name }) => sameName(name, commander.name));
  if (!busy) return [];
  const problem = `${busy.name} already leads ${busy.army}.`;
  const allowed = 'another character, or a generic commander';
  return [forbidden('commander', problem, 'A character leads only one army.', 'source', allowed)];
}

export function costFaults({ levyCost }: Sheet, { treasury }: Limits): Fault[] {
  if (treasury === undefined || levyCost.value <= Math.max(0, treasury)) return [];
  const problem = `It costs ${levyCost.value} BP, and the treasury holds ${treasury}.`;
  const rule = 'The levy cost is paid as the army is raised.';
  return [forbidden('levyCost', problem, rule, 'source', `up to ${Math.max(0, treasury)} BP`)];
}
