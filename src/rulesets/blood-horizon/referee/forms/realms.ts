import { refuse } from '../../../../engine/refusal.ts';
import type { Bundle } from '../../order.ts';
import { isNothing } from '../../orders/slots.ts';
import { holding } from '../../realm/provinces.ts';
import type { Edit } from '../edit.ts';
import { REFEREE_SLOTS } from '../slots.ts';
import { type CommandForm, commandForms } from './form.ts';

const form = commandForms(REFEREE_SLOTS);

export const HOLDING_FORMS: CommandForm[] = [
  form('give {warlord} [a] province [of] {terrain} [named|called|, {name}]', ({ warlord, terrain, name }) => ({
    type: 'give province',
    seat: warlord,
    terrain,
    name,
  })),
  form('give {warlord} {goods}', ({ warlord, goods }) => ({ type: 'give', seat: warlord, goods })),
  form('give {goods} to {warlord}', ({ warlord, goods }) => ({ type: 'give', seat: warlord, goods })),
  form('give {warlord} {points}', ({ warlord, points }) => ({ type: 'add points', seat: warlord, ...points })),
  form('give {points} to {warlord}', ({ warlord, points }) => ({ type: 'add points', seat: warlord, ...points })),
  form('take {goods} from {warlord}', ({ warlord, goods }) => ({ type: 'take', seat: warlord, goods })),
  form('take {points} from {warlord}', ({ warlord, points: { track, points } }) => ({
    type: 'add points',
    seat: warlord,
    track,
    points: -points,
  })),
  form('set {warlord} stock [to] {stock}', ({ warlord, stock }) => ({ type: 'set stock', seat: warlord, stock })),
  form('set {warlord} units|army [to] {units}', ({ warlord, units }) => ({ type: 'set units', seat: warlord, units })),
  form('set {warlord} {track} [to] {amount}', ({ warlord, track, amount }) => ({
    type: 'set points',
    seat: warlord,
    track,
    points: amount,
  })),
  form('set {warlord} {resource} [to] {amount}', ({ warlord, resource, amount }) => ({
    type: 'set resource',
    seat: warlord,
    resource,
    amount,
  })),
];

export const PROVINCE_FORMS: CommandForm[] = [
  form('place {buildings} in|at {province}', ({ buildings, province }) => ({ type: 'place', province, buildings })),
  form('remove|raze {building} in|from|at {province}', ({ building, province }) => ({
    type: 'remove building',
    province,
    building,
  })),
  form('pillage {building} in|at {province}', (slots) => ({ type: 'set pillaged', ...slots, pillaged: true })),
  form('repair {building} in|at {province}', (slots) => ({ type: 'set pillaged', ...slots, pillaged: false })),
  form('remove {province}', ({ province }, { world }) => ({
    type: 'take',
    seat: holding(world, province).owner.seat,
    goods: land(province),
  })),
  form('set {province} owner [to] {warlord}', ({ province, warlord }) => ({
    type: 'give',
    seat: warlord,
    goods: land(province),
  })),
  form('set {province} terrain [to] {terrain}', (slots) => ({ type: 'set province', ...slots })),
  form('set {province} name [to] {name}', ({ province, name }) => ({
    type: 'set province',
    province,
    name: isNothing(name) ? null : name,
  })),
  form('name|rename {province} [to|as] {name}', (slots) => ({ type: 'set province', ...slots })),
  form('set {province} explored [to] {explored:amount}', (slots) => ({ type: 'set province', ...slots })),
  form('activate {province}', ({ province }) => ({ type: 'set province', province, active: true })),
  form('deactivate {province}', ({ province }) => ({ type: 'set province', province, active: false })),
  form('approve {province}', ({ province }) => ({ type: 'set province', province, approved: true })),
  form('unapprove {province}', ({ province }) => ({ type: 'set province', province, approved: false })),
];

export const TIMER_FORMS: CommandForm[] = [
  form('give {warlord} [a] discovery on turn {turn}', ({ warlord, turn }) => ({
    type: 'schedule discovery',
    seat: warlord,
    turn,
  })),
  form('give {warlord} {goods} on turn {turn}', ({ warlord, goods, turn }) => schedule(warlord, goods, turn)),
  form('move {warlord} {awaited} [from turn {due:turn}] to turn {turn}', ({ warlord, awaited, due, turn }) => ({
    type: 'set timer',
    seat: warlord,
    what: awaited,
    due,
    turn,
  })),
  form('cancel {warlord} {awaited} [due on turn {due:turn}]', ({ warlord, awaited, due }) => ({
    type: 'set timer',
    seat: warlord,
    what: awaited,
    due,
    turn: null,
  })),
  form('set {warlord} next discovery [to] none|rolled', ({ warlord }) => ({
    type: 'next discovery',
    seat: warlord,
    terrain: null,
  })),
  form('set {warlord} next discovery [to] {terrain}', ({ warlord, terrain }) => ({
    type: 'next discovery',
    seat: warlord,
    terrain,
  })),
];

function schedule(seat: string, { resources, units, provinces }: Bundle, turn: number): Edit {
  if (provinces.length > 0) refuse('A province changes hands at once. Only resources, units and discoveries can wait.');
  return { type: 'schedule', seat, turn, resources, units };
}

function land(province: string): Bundle {
  return { resources: {}, units: {}, provinces: [province] };
}
