import { REFEREE_ONLY } from '../../../../engine/notice.ts';
import { refuse } from '../../../../engine/refusal.ts';
import type { RuleContext } from '../../../../engine/ruleset.ts';
import { explain } from '../../../../engine/total.ts';
import { makeDice, parseDice, rollDice } from '../../../../language/dice.ts';
import { withoutBlanks } from '../../../../language/grammar.ts';
import { covers, worth, writeResources } from '../../basics/amounts.ts';
import { warlordAt } from '../../basics/warlords.ts';
import { resourceType } from '../../content/lookup.ts';
import type { Amounts } from '../../content/values.ts';
import { pay } from '../../realm/ledger.ts';
import { precedentNumbered } from '../../rulings/precedents.ts';
import { takeQuestion } from '../../rulings/queue.ts';
import type { Warlord, World } from '../../state.ts';
import { type Terms, termsSchema } from '../../state.ts';
import type { EditOf } from '../edit.ts';
import { inPrivate, type Ruling } from './ruling.ts';

/** Enough of a question to tell its dice from another's. */
const KEY_LENGTH = 60;

export function answer(world: World, edit: EditOf<'answer'>, context: RuleContext): Ruling {
  const { seat, text, roll, cost = {} } = edit;
  const effects = edit.effects?.filter(Boolean) ?? [];
  const warlord = warlordAt(world, seat);
  const question = takeQuestion(world, warlord, edit.question);
  const opening = question.asked ? `${warlord.name} asked: ${question.text}` : question.text;
  if (edit.precedent) {
    const terms = withoutBlanks(termsSchema.parse({ ...edit, effects }));
    world.precedents.push({ turn: world.turn, asker: warlord.name, question: question.text, terms });
  }
  if (text === undefined && !roll && worth(cost) + effects.length === 0) {
    return { text: `${opening}\nThe referee lets it pass.`, audience: question.asked ? [seat] : REFEREE_ONLY };
  }
  const charge = chargeFor(world, warlord, cost);
  const key = `turn ${world.turn} ruling for ${seat} on "${question.text.slice(0, KEY_LENGTH)}"`;
  const luck = roll && tryLuck(roll, (sides) => context.roll(sides, key));
  const said = [opening, text && `The referee answers: ${text}`, charge, luck?.text].filter(Boolean);
  return { ...inPrivate(warlord, said.join('\n')), sequel: luck?.succeeds === false ? [] : effects };
}

export function forgetPrecedent(world: World, { number }: EditOf<'forget precedent'>): Ruling {
  const { question } = precedentNumbered(world, number);
  world.precedents.splice(number - 1, 1);
  return { text: `The ruling on "${question}" is no longer a precedent.`, audience: REFEREE_ONLY };
}

function chargeFor({ pack }: World, warlord: Warlord, cost: Amounts): string | null {
  if (worth(cost) === 0) return null;
  for (const resource of Object.keys(cost)) resourceType(pack, resource);
  const price = writeResources(pack, cost);
  if (!covers(warlord.stock, cost))
    refuse(`${warlord.name} cannot pay ${price}, and has ${writeResources(pack, warlord.stock)}.`);
  pay(pack, warlord, cost, "The referee's ruling");
  return `It costs ${price}.`;
}

function tryLuck(
  { dice, needs }: NonNullable<Terms['roll']>,
  roll: (sides: number) => number,
): { text: string; succeeds: boolean } {
  const thrown = parseDice(dice);
  const total = rollDice(thrown, roll);
  const succeeds = total.value >= (needs ?? total.value);
  const verdict = needs === undefined ? '' : ` It needed ${needs}, and ${succeeds ? 'succeeds' : 'fails'}.`;
  return { text: `The roll of ${makeDice(thrown)} is ${explain(total)}.${verdict}`, succeeds };
}
