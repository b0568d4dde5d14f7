import { klona } from 'klona/json';
import { line } from '../../../engine/blocks.ts';
import { type Block, PUBLIC } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { type Total, total } from '../../../engine/total.ts';
import { counted } from '../../../language/text.ts';
import type { Sheet } from '../army/sheet.ts';
import { term } from '../army/terms.ts';
import { isUnderWay } from '../state/battle.ts';
import { type Army, type Colony, DISBANDING_MORALE, type War } from '../state/war.ts';
import { activeArmiesOf, keepsBooks, news, runnersOf } from './access.ts';
import { heal, healingRate, hexesPerDay, sheetOfArmy } from './army.ts';
import { DAYS_PER_MONTH, DAYS_PER_WEEK, daysLeftIn, describeDate, describeWeek } from './dates.ts';
import { arrive, postOf } from './places.ts';
import { closeWeek, type Payday, statement, sumOf } from './treasury.ts';

/** What some days did to one colony. */
interface Period {
  paydays: Payday[];
  arrivals: { army: Army; day: number }[];
  healed: Map<Army, number>;
}

export function advance(war: War, days: number, context: RuleContext): void {
  const { battle, day } = war;
  if (battle && isUnderWay(battle)) refuse(`${battle.name} is still being fought. Finish or end it first.`);
  const passed = `${counted(days, 'day')} ${days === 1 ? 'passes' : 'pass'}`;
  context.tell(PUBLIC, news('calendar', `${passed}. It is now ${describeDate(day + days).toLowerCase()}.`));
  for (const colony of war.colonies.filter(keepsBooks)) report(war, colony, passDays(war, colony, days), context);
  war.day += days;
  if (battle?.phase === 'setup') {
    battle.pieces = battle.pieces.filter(
      (piece) => war.armies.find(({ id }) => id === piece.army)?.status === 'active',
    );
  }
}

/** Colonies do not affect each other, so each lives through the days by itself. The campaign's date is left alone. */
function passDays(war: War, colony: Colony, days: number): Period {
  const sheets = new Map<Army, Sheet>();
  const sheetFor = (army: Army): Sheet => {
    const sheet = sheets.get(army) ?? sheetOfArmy(war.pack, army);
    sheets.set(army, sheet);
    return sheet;
  };
  const period: Period = { paydays: [], arrivals: [], healed: new Map() };
  for (let day = war.day; day < war.day + days; day++) {
    for (const army of activeArmiesOf(war, colony)) passDay(war, army, sheetFor(army), day, period);
    if (daysLeftIn(DAYS_PER_WEEK, day) === 1) period.paydays.push(closeWeek({ ...war, day }, colony, sheetFor));
  }
  return period;
}

/** An army that is not marching rests, in quarters or in the field. */
function passDay(war: War, army: Army, sheet: Sheet, day: number, period: Period): void {
  if (postOf(war, army) === 'field') army.inFieldThisWeek = true;
  army.drained = [];
  if (!army.march) {
    const gained = heal(army, sheet, healingRate(sheet));
    if (gained > 0) period.healed.set(army, (period.healed.get(army) ?? 0) + gained);
    return;
  }
  army.march.hexes -= hexesPerDay(sheet);
  if (army.march.hexes > 0) return;
  arrive(war, army, army.march);
  period.arrivals.push({ army, day });
}

function report(war: War, colony: Colony, { paydays, arrivals, healed }: Period, context: RuleContext): void {
  for (const { army, day } of arrivals) {
    const where =
      army.place === null
        ? 'ends its march'
        : `reaches ${army.place}${army.post === 'quarters' ? ', and takes quarters' : ''}`;
    context.tell(
      runnersOf(war, army),
      news('army', `${army.design.name} ${where} (${describeDate(day).toLowerCase()}).`),
    );
  }
  for (const [army, gained] of healed) {
    context.tell(
      runnersOf(war, army),
      news('army', `${army.design.name} rests and heals ${gained} HP, to ${army.hp}.`),
    );
  }
  const entries = paydays.flatMap((payday) => payday.entries);
  const blocks = [
    ...(entries.length > 0 ? [statement(colony, entries)] : []),
    ...paydays.flatMap((payday) => troubles(war, payday)),
  ];
  if (blocks.length > 0) context.tell(colony.players, { topic: 'treasury', title: `Upkeep of ${colony.name}`, blocks });
}

function troubles({ pack }: War, { day, payments, disbanded }: Payday): Block[] {
  const cost = `It costs ${pack.settings.missedPaymentMorale} Morale until it is paid.`;
  return [
    ...payments
      .filter(({ paid }) => !paid)
      .map(({ label, amount }) =>
        line(`${describeWeek(day)}: ${label}, ${amount} BP, goes unpaid. ${cost}`, 'warning'),
      ),
    ...disbanded.map(({ design }) =>
      line(`${design.name} falls to Morale ${DISBANDING_MORALE} and disbands.`, 'failure'),
    ),
  ];
}

/** The next four week-ends, if no order changes. */
export interface UpkeepForecast {
  weeks: {
    day: number;
    date: string;
    income: number;
    /** By army, paid or not. */
    bill: Total;
    /** The names of the armies that would go unpaid. */
    unpaid: string[];
    treasury: number;
  }[];
  bill: number;
}

/** Runs the real calendar on a copy of the colony, so that the forecast cannot differ from the bill. */
export function forecast(war: War, colony: Colony): UpkeepForecast {
  const copy: Colony = { ...colony, ledger: [], reserve: [] };
  const future: War = { ...war, colonies: [copy], armies: klona(activeArmiesOf(war, colony)) };
  let { treasury } = colony;
  const weeks = passDays(future, copy, DAYS_PER_MONTH).paydays.map(({ day, income, payments, entries }) => {
    treasury += sumOf(entries.map(({ amount }) => amount));
    return {
      day,
      date: describeWeek(day),
      income,
      bill: total(payments.map(({ label, amount }) => term(label, amount, 'source'))),
      unpaid: [...new Set(payments.filter(({ paid }) => !paid).map(({ army }) => army.design.name))],
      treasury,
    };
  });
  return { weeks, bill: sumOf(weeks.map(({ bill }) => bill.value)) };
}
