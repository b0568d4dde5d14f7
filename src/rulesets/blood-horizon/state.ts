import { z } from 'zod';
import { amendmentSchema } from '../../engine/amendments.ts';
import { packSchema } from './content/schema.ts';
import { amountsSchema, nameSchema, positionSchema, stanceSchema } from './content/values.ts';
import {
  givenNameSchema,
  lineSchema,
  overtureSchema,
  provinceIdSchema,
  seatIdSchema,
  sentenceSchema,
  standingOrderSchema,
  treatyTextSchema,
} from './order.ts';

const words = z.string().trim().min(1).max(10_000);

export const TEMPERAMENTS = ['builder', 'raider', 'conqueror'] as const;
export const temperamentSchema = z.enum(TEMPERAMENTS);
export type Temperament = z.infer<typeof temperamentSchema>;

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export const levelSchema = z.enum(LEVELS);
export type Level = z.infer<typeof levelSchema>;

/** All that a ruling can say. A precedent keeps the same. */
export const termsSchema = z.object({
  /** Without it, or anything else, the question is dismissed. */
  text: words.optional(),
  /** With `needs`, the effects follow only on that total or more. */
  roll: z.object({ dice: z.string().max(100), needs: z.int().optional() }).optional(),
  /** Paid however the roll falls. */
  cost: amountsSchema.optional(),
  /** Referee commands, as typed. Blank ones are skipped. */
  effects: z.array(z.string().trim().max(2000)).max(20).optional(),
});
export type Terms = z.infer<typeof termsSchema>;

/** Far wider than the ring of the largest campaign. */
const MAP_RADIUS = 2000;

const coordinate = z.int().min(-MAP_RADIUS).max(MAP_RADIUS);

/** Axial coordinates, from the middle of the map: `q` counts to the east, and `r` to the south-east. */
export const hexSchema = z.object({ q: coordinate, r: coordinate });
export type Hex = z.infer<typeof hexSchema>;

/** Where the provinces lie. It is replaced whole and never changed, so that what follows from it can be kept. */
const atlasSchema = z.object({
  places: z.record(provinceIdSchema, hexSchema),
  /** Pairs that the referee has made neighbours, or kept apart, wherever they lie. */
  borders: z.array(z.object({ between: z.tuple([provinceIdSchema, provinceIdSchema]), open: z.boolean() })),
  /** The referee has changed it, so it is no longer laid out afresh as seats fill. */
  byHand: z.boolean(),
});
export type Atlas = z.infer<typeof atlasSchema>;

const whole = z.int().nonnegative();
const turn = whole;
const stockSchema = z.record(nameSchema, whole);

const buildingSchema = z.object({
  type: nameSchema,
  /** What it was upgraded from, the first of them first. */
  builtOn: z.array(nameSchema),
  pillagedOn: turn.nullable(),
  /** Its upkeep was missed this turn. */
  unpaid: z.boolean(),
});

const policySchema = z.object({ name: nameSchema, track: nameSchema.nullable(), paid: z.boolean() });

const provinceSchema = z.object({
  id: provinceIdSchema,
  name: givenNameSchema.nullable(),
  terrain: nameSchema,
  active: z.boolean(),
  buildings: z.array(buildingSchema),
  /** The resource chosen for each either/or income, by the income's source. */
  choices: z.record(z.string(), nameSchema),
  policy: policySchema.nullable(),
  /** Paid turns of exploring since the last discovery. */
  explored: whole,
  /** The referee will let it be traded. */
  approved: z.boolean(),
  /** The province whose explorers found it, beside which the map puts it. */
  foundFrom: provinceIdSchema.optional(),
  deposit: nameSchema.optional(),
  /** Only its owner knows it. Absent is none. */
  unrest: whole.optional(),
  /** The turn on which it last changed hands in battle. */
  conqueredOn: turn.optional(),
});

/** Units have no ids: a shared count of them would tell everyone who had been recruiting. */
const unitSchema = z.object({
  type: nameSchema,
  /** The turn on which its training ends, or null once it is in play. */
  arrives: turn.nullable(),
  duty: z.object({ kind: z.enum(['battle', 'raid']), at: provinceIdSchema }).nullable(),
  /** Only the strategic map sets these: where it is, where it is marching to, and the turn on which it last moved. */
  at: provinceIdSchema.optional(),
  boundFor: provinceIdSchema.optional(),
  movedOn: turn.optional(),
});

/** Something paid for that comes as a later turn opens. */
const arrivalSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('province'), turn, source: z.string(), from: provinceIdSchema.optional() }),
  z.object({ kind: z.literal('goods'), turn, source: z.string(), goods: stockSchema }),
]);

/** What is absent falls back on the standing plan, and then on the default. */
const planSchema = z.object({
  stance: stanceSchema.optional(),
  line: lineSchema.optional(),
  linesAgainst: z.partialRecord(stanceSchema, lineSchema).optional(),
  /** Where the warlord's own units stand among their allies'. */
  position: positionSchema.optional(),
  withdrawAfter: whole.nullable().optional(),
  /** So many of the planner's own units dead. */
  withdrawLosses: whole.nullable().optional(),
  ground: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('sally') }),
      z.object({ kind: z.literal('hold'), fortress: provinceIdSchema.nullable() }),
    ])
    .optional(),
  storm: z.boolean().optional(),
  gambit: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('redeploy') }),
      z.object({ kind: z.literal('change site'), site: provinceIdSchema.nullable() }),
    ])
    .optional(),
});

const [replacement, removal, restoration, addition, movement] = amendmentSchema.options;
const read = { sentences: z.array(sentenceSchema) };

/** Like a post, an amendment carries the reading of its orders. */
export const filedAmendmentSchema = z.discriminatedUnion('type', [
  replacement.extend(read),
  addition.extend(read),
  removal,
  restoration,
  movement,
]);

/** `sentences` is how the text alone was read. `partsOf` gives what runs. */
const filedPostSchema = z.object({
  key: z.string().nullable(),
  text: z.string(),
  ...read,
  amendments: z.array(filedAmendmentSchema).optional(),
});

/** It names the order by its canonical text, so that it outlasts a refiling. */
const vetoSchema = z.object({
  order: z.string(),
  /** Which of the orders with just that text, from 1. Without it, all that fit. */
  occurrence: z.int().positive().optional(),
  reason: z.string().nullable(),
});

const filingSchema = z.object({
  posts: z.array(filedPostSchema),
  ready: z.boolean(),
  /** The player has finished, but gave only proposals. Accepting them makes the seat ready. */
  readyOnceAccepted: z.literal(true).optional(),
  vetoes: z.array(vetoSchema),
});

/** Every change to the stock and the tracks since the last report. */
const ledgerSchema = z.object({
  opening: stockSchema,
  entries: z.array(z.object({ label: z.string(), account: nameSchema, amount: z.int() })),
});

/** With `covering`, the computer stands in for the seat's player until the turn ends. With no `level` it is normal. */
const computerSchema = z.object({
  temperament: temperamentSchema,
  level: levelSchema.optional(),
  covering: z.boolean(),
});

/** An event that is upon a warlord, or scheduled for them. It acts as each turn from `first` to `last` opens. */
const activeEventSchema = z.object({
  type: nameSchema,
  /** Null where it strikes the whole realm. */
  province: provinceIdSchema.nullable(),
  first: turn,
  last: turn,
  /** The warlord has been told of it. */
  known: z.boolean(),
  /** The choice that the warlord has made. */
  answer: nameSchema.optional(),
});

/** Paid for with this turn's orders, and carried out as the next turn opens. */
const missionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('spy'), rival: seatIdSchema }),
  z.object({ kind: z.literal('incite'), target: provinceIdSchema }),
  z.object({ kind: z.literal('census') }),
]);

/** A rival's realm, as it was seen when a turn opened. */
const intelligenceSchema = z.object({
  turn,
  stock: stockSchema,
  units: stockSchema,
  unrest: z.record(provinceIdSchema, whole),
});

const warlordSchema = z.object({
  seat: seatIdSchema,
  name: givenNameSchema,
  handles: z.array(z.string()),
  /** The faction's, then the warlord's own. */
  traits: z.array(nameSchema),
  kingdom: givenNameSchema.nullable(),
  retired: z.boolean(),
  /** An invader that the referee runs. It needs no land, pays no upkeep, is never awaited and has no standing. */
  foreign: z.boolean(),
  events: z.array(activeEventSchema),
  computer: computerSchema.nullable().default(null),
  stock: stockSchema,
  points: stockSchema,
  /** Provinces and units are kept oldest first. */
  provinces: z.array(provinceSchema),
  units: z.array(unitSchema),
  arrivals: z.array(arrivalSchema),
  switches: z.array(z.object({ province: provinceIdSchema, active: z.boolean() })),
  discoveries: whole,
  /** Battles won in wars, by who led the other side. */
  victories: z.record(seatIdSchema, whole).optional(),
  /** Terrain that the referee has chosen for the next discovery. */
  nextDiscovery: nameSchema.nullable(),
  payFirst: nameSchema,
  keepFirst: z.array(nameSchema),
  standingOrders: z.array(standingOrderSchema),
  /** The written orders that ran in the turn before, for "same as last turn". */
  lastOrders: z.array(standingOrderSchema).optional(),
  /** Only the referee knows it. Absent is none. */
  favour: z.int().optional(),
  /** The last turn on which the army is zealous. Everyone knows it. */
  zealUntil: turn.optional(),
  missions: z.array(missionSchema).optional(),
  /** The latest that the warlord has learned of each rival. */
  intelligence: z.record(seatIdSchema, intelligenceSchema).optional(),
  standingPlan: planSchema,
  plans: z.record(provinceIdSchema, planSchema),
  pillageTargets: z.array(z.object({ building: nameSchema, province: provinceIdSchema })),
  /** How often each once-a-turn thing has been done this turn. */
  used: z.record(z.string(), whole),
  filing: filingSchema.nullable(),
  ledger: ledgerSchema,
  /** For the next private report. A setback is listed with the orders that failed. */
  news: z.array(z.object({ text: z.string(), setback: z.boolean() })),
});

const sideSchema = z.object({
  leader: seatIdSchema,
  allies: z.array(seatIdSchema),
  barred: z.array(seatIdSchema),
  commander: seatIdSchema.nullable(),
});

/** A war or a raid. Who leads a raid is a secret. */
const conflictSchema = z.object({
  kind: z.enum(['war', 'raid']),
  target: provinceIdSchema,
  declared: turn,
  /** Turns to the battle, before the extensions and hastenings of each warlord. */
  length: whole,
  extended: z.record(seatIdSchema, whole),
  hastened: z.record(seatIdSchema, whole),
  attacker: sideSchema,
  defender: sideSchema,
});

const battlefieldSchema = z.object({ ground: nameSchema.optional(), weather: nameSchema.optional() });
const treatySchema = treatyTextSchema.extend({
  /** Who proposed it, and who signed. */
  parties: z.tuple([seatIdSchema, seatIdSchema]),
  signed: turn,
  /** The last turn whose payments have been made, or have become debts. */
  settled: turn.nullable(),
  /** What each party has failed to pay. */
  debts: z.record(seatIdSchema, stockSchema),
});

/** A proposal that was still unanswered when its step was resolved. */
const treatyProposalSchema = z.object({ from: seatIdSchema, to: seatIdSchema, treaty: treatyTextSchema });

/** A call to arms, which lasts as long as its war. */
const callSchema = z.object({
  ally: seatIdSchema,
  friend: seatIdSchema,
  at: provinceIdSchema,
  secret: z.boolean(),
  /** `heard`: the ally has had a step in which to answer, so that silence is now a refusal. */
  status: z.enum(['sent', 'heard', 'refused']),
});

/** A mark on a warlord's record. `what` is the treaty's terms, the war, or the referee's finding. */
const breachSchema = z.object({
  kind: z.enum(['renounced', 'refused call', 'ruled']),
  by: seatIdSchema,
  against: seatIdSchema,
  turn,
  secret: z.boolean(),
  what: z.string(),
});

export const resultSchema = z.enum(['attacker', 'defender', 'draw']);

/** A battle's winner, as the referee has decided it. It lasts until the turn ends. */
const verdictSchema = z.object({
  kind: conflictSchema.shape.kind,
  target: provinceIdSchema,
  result: resultSchema,
  reason: z.string().nullable(),
});

/** A player's request, or something that the rules leave open, waiting for the referee. */
const questionSchema = z.object({ seat: seatIdSchema, turn, text: z.string(), asked: z.boolean() });

const precedentSchema = z.object({ turn, asker: z.string(), question: z.string(), terms: termsSchema });

/** The last change to a turn's length: the days gone by as that turn began and ended, and how long later turns last. */
const calendarSchema = z.object({ turn, before: z.number(), elapsed: z.number(), days: whole.nullable() });

/** One of `NEWS_KINDS`, with its facts. */
const newsSchema = z.object({ kind: z.string(), facts: z.record(z.string(), z.union([z.string(), z.number()])) });

const item = z.string();

/** `basis` stands for what the item told when it was rewritten. */
const gazetteEditSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('rewrite'),
    item,
    headline: z.string().optional(),
    text: words,
    basis: z.string().optional(),
  }),
  z.object({ type: z.literal('strike'), item }),
  z.object({ type: z.literal('move'), item, place: z.int().positive() }),
]);

const gazetteSchema = z.object({
  /** How many phrases of each kind have been printed. */
  used: z.record(z.string(), whole),
  /** Who last led the standings alone. */
  leader: seatIdSchema.optional(),
  /** The referee's changes to the coming gazette. */
  edits: z.array(gazetteEditSchema),
});

export const phraseSchema = z.object({ phrase: z.string().min(1).max(60), means: z.string().min(1).max(200) });

export const worldSchema = z.object({
  pack: packSchema,
  /** The tables with the house rules that come into force as the next turn opens. */
  nextPack: packSchema.nullable().default(null),
  turn,
  phase: z.enum(['setup', 'orders', 'plans', 'over']),
  /** In seat order. */
  warlords: z.array(warlordSchema),
  openSeats: z.array(seatIdSchema),
  seatsMade: whole,
  provincesMade: whole,
  map: atlasSchema.default(() => ({ places: {}, borders: [], byHand: false })),
  /** Oldest first. */
  conflicts: z.array(conflictSchema),
  /** By the province fought for. One with no war or raid was chosen in advance, and is the referee's secret. */
  battlefields: z.record(provinceIdSchema, battlefieldSchema).optional(),
  verdicts: z.array(verdictSchema),
  /** These four are oldest first. */
  treaties: z.array(treatySchema).default([]),
  treatyProposals: z.array(treatyProposalSchema).default([]),
  calls: z.array(callSchema).default([]),
  breaches: z.array(breachSchema).default([]),
  /** Only in the world that a player knows: what others have filed about treaties with them. */
  overtures: z.array(z.object({ from: seatIdSchema, order: overtureSchema })).optional(),
  questions: z.array(questionSchema),
  precedents: z.array(precedentSchema),
  /** Words that the referee has taught the reader, each with the name or the orders that it stands for. All may see them. */
  phrases: z.array(phraseSchema).optional(),
  calendar: calendarSchema.nullable(),
  /** Who has claimed the title of ultimate warlord, and as which turn opened. */
  claim: z.object({ seat: seatIdSchema, turn }).optional(),
  /** For the next public report. */
  news: z.array(newsSchema),
  gazette: gazetteSchema.optional(),
});

export type World = z.infer<typeof worldSchema>;
export type Warlord = z.infer<typeof warlordSchema>;
export type Computer = z.infer<typeof computerSchema>;
export type Province = z.infer<typeof provinceSchema>;
export type Building = z.infer<typeof buildingSchema>;
export type Unit = z.infer<typeof unitSchema>;
export type Arrival = z.infer<typeof arrivalSchema>;
export type Mission = z.infer<typeof missionSchema>;
export type Intelligence = z.infer<typeof intelligenceSchema>;
export type Plan = z.infer<typeof planSchema>;
export type Filing = z.infer<typeof filingSchema>;
export type Veto = z.infer<typeof vetoSchema>;
export type FiledPost = z.infer<typeof filedPostSchema>;
export type FiledAmendment = z.infer<typeof filedAmendmentSchema>;
export type Conflict = z.infer<typeof conflictSchema>;
export type Battlefield = z.infer<typeof battlefieldSchema>;
export type Treaty = z.infer<typeof treatySchema>;
export type TreatyProposal = z.infer<typeof treatyProposalSchema>;
export type Call = z.infer<typeof callSchema>;
export type Breach = z.infer<typeof breachSchema>;
export type Side = z.infer<typeof sideSchema>;
export type Result = z.infer<typeof resultSchema>;
export type ActiveEvent = z.infer<typeof activeEventSchema>;
export type Precedent = z.infer<typeof precedentSchema>;
export type News = z.infer<typeof newsSchema>;
export type GazetteState = z.infer<typeof gazetteSchema>;
export type GazetteEdit = z.infer<typeof gazetteEditSchema>;
export type Question = z.infer<typeof questionSchema>;
export type Role = Exclude<Result, 'draw'>;
