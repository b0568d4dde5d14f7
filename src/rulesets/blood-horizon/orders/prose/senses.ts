import { VerbTable } from '../../../../language/verbs.ts';

/** What a verb may be asking for. What it really asks for depends on the things that the sentence names. */
const SENSES = {
  /** These say plainly that something is to be built or trained. */
  acquire: `build construct erect dig sink install assemble raise found establish commission put_up throw_up set_up
    knock_together slap_down lay_down break_ground train recruit enlist muster hire levy draft arm form mobilize mobilise
    equip outfit induct call_up sign_up sign_on take_on swear_in round_up buy purchase queue
    stand_up contract conscript consecrate educate anoint
    construction! recruitment! enlistment! acquisition!`,
  /** These may, but are as often used of other things. */
  get: `gimme get backfill fill add make create order grab put place start begin take open produce drop plop stick throw do go spend invest
    fund drill weld bolt bring field authorize authorise approve move_in top_up pump crank_out churn_out pick_up roll_out work gain
    receive request requisition dedicate ordain bless forge finish complete use`,
  want: 'want need like require demand',
  /** Said of the thing itself: "Wells go up in Mercy". */
  appear: 'rise go_up come_up spring_up go',
  upgrade: 'upgrade improve expand enlarge convert turn transform promote elevate develop become grow up improvement!',
  remove: `raze demolish dismantle destroy remove scrap flatten level bulldoze tear_down knock_down pull_down take_down
    disband dismiss discharge retire fire release demobilize demobilise decommission stand_down send_home get_rid
    dissolve let_go ditch pay_off cut axe cull lay_off demolition!`,
  repair: 'repair fix mend rebuild restore patch_up',
  own: 'have has had own keep maintain possess stay remain continue leave guard garrison house feed carry_on',
  stop: `stop end cancel halt cease recall suspend pause discontinue quit terminate abandon call_off call_back call_home
    bring_home bring_back turn_off shut_down`,
  explore: 'explore scout survey expedition! exploration! explorer!',
  give: `give gift send cart pay donate transfer deliver haul ship hand grant wire forward dispatch slip toss lend loan share
    supply provide throw dump remit push shift chuck render enclose spare tribute! donation! payment! shipment! aid! present! tithe!`,
  offer: 'offer propose suggest proposal!',
  trade: 'trade swap exchange barter deal!',
  sell: 'sell offload dump flog unload cash_in liquidate sale!',
  buy: 'buy purchase accept receive take',
  convert: `convert turn change swap exchange make produce refine brew distil distill melt smelt process burn run use
    scavenge forge write copy pen cook conversion!`,
  choose: `elect choose pick select take collect produce yield switch set change gather harvest focus generate give draw mine make work
    output! production! choice! income!`,
  name: 'name rename christen call dub designate redesignate baptize baptise know title',
  attack: `attack invade assault besiege siege conquer seize capture annex take hit strike storm march ride declare
    target go_after invasion! war! objective!`,
  raid: 'raid',
  pillage: 'pillage loot plunder sack burn torch ransack strip target hit go_for go_after smash wreck rob',
  join: 'join side enter ally stand_with fight_for',
  help: 'help aid support assist back defend reinforce protect relieve fight stand defence! defense!',
  commit: 'send commit assign deploy dispatch bring march ride move lead throw field station roll go take',
} as const;

export type Sense = keyof typeof SENSES;

export const VERBS: VerbTable<Sense> = new VerbTable<Sense>(SENSES);

/** The senses whose verbs call for one of the game's names. */
export const ORDERING: Sense[] = ['acquire', 'upgrade', 'remove', 'repair', 'trade', 'pillage'];
