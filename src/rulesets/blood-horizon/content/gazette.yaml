# How the gazette ranks and words each kind of news. All of it is Muster's own. news-kinds.ts lists each kind's blanks.
# The heaviest news leads: 100 ends the game, 85 is a conquest, 50 a new tier, and 10 a building.
# Headlines are in the present tense. Phrases are in the past, which suits a name of any number, and claim nothing that
# the facts do not show. A present verb is written {takes|take}, since a faction such as The Rebels is plural.

game ends:
  weight: 100
  headlines: ["The game is over"]
  phrases: ["The game ends on turn {turn}. {winners}"]
title claimed:
  weight: 95
  headlines: ["{who} {claims|claim} the title", "{who} {reaches|reach} for the crown"]
  phrases:
    - "{who} claimed the title of ultimate warlord, and will have it at the end of turn {turn} unless someone closes the gap."
    - "Far ahead of all the rest, {who} laid claim to the title. The others have until the end of turn {turn} to answer."
title lost:
  weight: 90
  headlines: ["{who} {loses|lose} the claim", "The title is open again"]
  phrases:
    - "{who} can no longer claim the title. It is anyone's again."
    - "The gap closed, and the claim of {who} fell to the ground."
end nears:
  weight: 75
  headlines: ["The reckoning is near"]
  phrases: ["Whoever stands highest after turn {turn} is the ultimate warlord."]
game begins:
  weight: 60
  headlines: ["The contest opens"]
  phrases: ["{names} raised their banners, each over a single home. There is land to find, and not enough for all."]
warlord arrives:
  weight: 45
  headlines: ["A new banner: {who}", "{who} {enters|enter} the contest"]
  phrases:
    - "{who} raised a banner over {place}, and joined the contest."
    - "The map has a new power on it: {who}, who {holds|hold} {place}."
new leader:
  weight: 38
  headlines: ["{who} {takes|take} the lead", "{who} {overtakes|overtake} {whom}", "A new name at the top"]
  phrases:
    - "First place in the standings passed from {whom} to {who}."
    - "{whom} no longer {leads|lead}. The standings now put {who} first."
    - "{who} moved to the head of the standings, at the expense of {whom}."
    - "When the holdings were counted, {who} stood first, where {whom} had stood before."
quiet turn:
  weight: 1
  headlines: ["All quiet", "Nothing to report", "A lull"]
  phrases:
    - "No wall went up and no army fought. Whatever the warlords did this turn, they did it out of sight."
    - "The turn passed with nothing done in the open."
    - "The roads brought no news. That need not mean that nobody was busy."

# War

warlord falls:
  weight: 96
  headlines: ["The fall of {whom}", "{whom} {is|are} finished", "{who} {makes|make} an end of {whom}"]
  phrases:
    - "{who} took {place}, the last land that {whom} held. {whom} {is|are} out of the game."
    - "With the loss of {place} to {who}, {whom} {has|have} no land left, and {is|are} out of the game."
betrayal:
  weight: 92
  headlines: ["{who} {betrays|betray} {whom}", "Treachery: {who} {turns|turn} on {whom}", "The word of {who} is broken"]
  phrases:
    - "{who} tore up the treaty with {whom}, and in the same breath declared war for {place}. Its terms had been: {terms}."
    - "No sooner had {who} renounced the treaty than {whom} had a declaration of war for {place}. They had agreed: {terms}."
    - "The treaty with {whom} lasted until {who} wanted {place}, and now it is war. So much for these terms: {terms}."
conquest:
  weight: 85
  headlines:
    [
      "{who} {takes|take} {title}",
      "{title} falls to {who}",
      "{whom} {loses|lose} {title}",
      "A new master for {title}",
      "Victory for {who}",
    ]
  phrases:
    - "{who} wrested {place} from {whom}, with all that stands there."
    - "The banner of {whom} came down over {place}, and that of {who} went up."
    - "The war ended with {place} in the hands of {who}, and {whom} a province the poorer."
    - "{whom} could not hold {place}. {who} {rules|rule} there now."
    - "The people of {place} woke under {whom}, and went to bed under {who}."
    - "{who} won the battle, and with it {place}. {whom} must make do without."
    - "Whatever {whom} had built {at} now works for {who}."
plunder:
  weight: 78
  headlines: ["{who} {sacks|sack} {title}", "{whom} {is|are} plundered", "{who} {empties|empty} the stores of {whom}"]
  phrases:
    - "{who} won the day {at}. A last home cannot be taken, so {whom} kept the land and lost half of every stock."
    - "{whom} still {holds|hold} {place}, but {who} carried off half of everything in store."
    - "Beaten at home, {whom} could only watch as {who} hauled half of each stock out of {place}."
attack repelled:
  weight: 74
  headlines:
    [
      "{whom} {holds|hold} {title}",
      "{who} {is|are} thrown back",
      "{title} stands against {who}",
      "{whom} {defeats|defeat} {who}",
    ]
  phrases:
    - "{who} came for {place} and went away without it. {whom} {keeps|keep} the province."
    - "The attack on {place} failed. {whom} {holds|hold} the ground, and {who} {has|have} gained no land by the war."
    - "{whom} beat off {who}, and the war for {place} is over."
stalemate:
  weight: 68
  headlines: ["No victor at {title}", "{who} and {whom} fight to a standstill"]
  phrases:
    - "Neither {who} nor {whom} could win the battle for {place}, so {whom} {keeps|keep} the province."
    - "The war for {place} ended in a draw, which leaves {whom} in possession and {who} outside."
invasion:
  weight: 72
  headlines: ["{who} at the gates of {whom}", "{whom} {is|are} invaded", "Invaders march on {title}"]
  phrases:
    - "{who} declared war on {whom} for {place}."
    - "{who} marched on {place}, and {whom} must fight to keep it."
war declared:
  weight: 70
  headlines:
    [
      "{who} {declares|declare} war on {whom}",
      "War for {title}",
      "{who} {marches|march} on {title}",
      "{whom} must fight for {title}",
      "{who} {wants|want} {title}",
    ]
  phrases:
    - "{who} laid claim to {place}, and {means|mean} to take it from {whom} by force."
    - "{who} declared war on {whom}. The prize is {place}."
    - "Word reached {whom} that {who} {is|are} coming for {place}."
    - "It is war between {who} and {whom}, with {place} at stake."
    - "{whom} {holds|hold} {place}, and {who} {wants|want} it. The armies will settle the matter."
    - "{who} sent {whom} a declaration of war, naming {place} as the price."
    - "{who} called the army out against {whom}, and pointed it at {place}."
raid pillages:
  weight: 56
  headlines: ["{title} is looted", "Fire and theft at {title}", "{whom} {is|are} raided"]
  phrases:
    - "A band under no banner struck at {place}, and pillaged {loot}. {whom} must pay for the repairs."
    - "Somebody's raiders came to {place} and wrecked {loot}. {whom} {has|have} no name to blame."
    - "A raid on {place} cost {whom} the use of {loot}. Nobody has owned to it."
raid fails:
  weight: 44
  headlines: ["{whom} {beats|beat} off a raid", "A raid fails at {title}"]
  phrases:
    - "A raiding party tried {place}, and {whom} sent it away with nothing."
    - "A raid on {place} came to nothing. {whom} would still like to know who sent it."
raid wins nothing:
  weight: 42
  headlines: ["A raid sweeps through {title}"]
  phrases:
    - "A raiding party got the better of {whom} {at}, but left with no loot."
    - "{whom} could not stop a raid on {place}, though the raiders took nothing."
raiders sighted:
  weight: 40
  headlines: ["A raid nears {title}", "Who rides against {whom}?", "Strangers close on {title}"]
  phrases:
    - "A raiding party under no banner is closing on {place}, which {whom} {holds|hold}."
    - "The lookouts of {whom} sighted raiders making for {place}. Nobody knows whose they are."
    - "An armed band is on its way to {place}, and it has not told {whom} who sent it."
ally joins:
  weight: 45
  headlines: ["{who} {stands|stand} with {whom}", "{who} {takes|take} a side", "Help for {whom}"]
  phrases:
    - "{who} joined the side of {whom} in the fight for {place}."
    - "{whom} found a friend in {who}, who took up the quarrel over {place}."
    - "{who} declared for {whom} in the struggle for {place}."
ally barred:
  weight: 35
  headlines: ["{who} {turns|turn} {whom} away"]
  phrases:
    - "{whom} came to help in the fight for {place}, and {who} would not have it."
    - "{who} barred {whom} from the battle for {place}."
commander named:
  weight: 20
  phrases:
    - "{who} gave {whom} the command in the fight for {place}."
    - "{whom} {was|were} chosen to lead the side of {who} in the battle for {place}."
war extended:
  weight: 25
  headlines: ["{who} {plays|play} for time"]
  phrases:
    - "{who} drew out the war for {place} by {turns}."
    - "{who} put off the battle for {place} by {turns}."
war hastened:
  weight: 25
  headlines: ["{who} {forces|force} the pace"]
  phrases:
    - "{who} brought the battle for {place} nearer by {turns}."
    - "The war machines of {who} cut {turns} from the war for {place}."
attack lapses:
  weight: 35
  headlines: ["Nobody comes to {title}", "An empty threat", "{title} is spared", "The battle that never was"]
  phrases:
    - "The {conflict} {place} lapsed, because no unit came to attack."
    - "The defenders waited, but no attacker came, and the {conflict} {place} lapsed."
    - "The {conflict} {place} was all talk. Not one unit turned up to attack."
target changes hands:
  weight: 25
  phrases: ["The {conflict} {place} lapsed, because the province had changed hands."]
invaders leave:
  weight: 22
  phrases: ["{who} vanished from the land.", "Nothing more was seen of {who}."]

# Treaties

surrender:
  weight: 82
  headlines: ["{who} {surrenders|surrender}", "{who} {yields|yield} to {whom}"]
  phrases:
    - "{who} surrendered to {whom} in the war for {place}. {outcome}"
    - "Rather than fight {whom} for {place}, {who} gave in. {outcome}"
treaty renounced:
  weight: 80
  headlines: ["{who} {breaks|break} with {whom}", "{who} {tears|tear} up a treaty", "A promise to {whom} is broken"]
  phrases:
    - "{who} renounced the treaty with {whom}: {terms}."
    - "{who} went back on a treaty with {whom}, and it will be remembered. Its terms had been: {terms}."
call refused:
  weight: 75
  headlines: ["{who} {abandons|abandon} {whom}", "{whom} {calls|call} in vain"]
  phrases:
    - "{who} {was|were} bound to help {whom} against {foe} in the war for {place}, and did not come."
    - "{whom} called on {who} to fight {foe} for {place}, as their treaty says. {who} stayed away."
war ended:
  weight: 65
  headlines: ["Peace at {title}", "{who} and {whom} lay down arms"]
  phrases:
    - "{who} and {whom} ended the war for {place} by treaty."
    - "There will be no battle for {place}: {who} and {whom} came to terms."
treaty signed:
  weight: 55
  headlines: ["{who} and {whom} come to terms", "A pact between {who} and {whom}", "{who} {signs|sign} with {whom}"]
  phrases:
    - "{who} and {whom} signed a treaty: {terms}."
    - "{who} and {whom} put their names to these terms: {terms}."
    - "Talks between {who} and {whom} ended in a treaty: {terms}."
ally leaves:
  weight: 50
  headlines: ["{who} {quits|quit} the war"]
  phrases: ["{who} came to terms with {whom}, and left the war for {place}."]
allies called:
  weight: 45
  headlines: ["{who} {calls|call} on {whom}", "Will {whom} come?"]
  phrases:
    - "{who} called on {whom} to keep their treaty, and fight {foe} for {place}."
    - "With {foe} in arms over {place}, {who} reminded {whom} of their treaty."
treaty ends:
  weight: 30
  headlines: ["A treaty runs its course", "{who} and {whom} reach the end of their terms"]
  phrases:
    - "The treaty between {who} and {whom} ran its course: {terms}."
    - "{who} and {whom} reached the end of their treaty: {terms}."
province ceded:
  weight: 65
  headlines: ["{title} changes hands", "{who} {gives|give} up {title}"]
  phrases:
    - "{who} handed {place} to {whom} without a fight."
    - "By agreement, {place} passed from {who} to {whom}."

# Unrest, faith and fortune

revolt:
  weight: 75
  headlines: ["Revolt against {who}", "{title} rises"]
  phrases:
    - "The people of {place} took up arms against {who}. The battle is at the end of this turn."
    - "Anger {at} turned into open revolt. {who} must put it down this turn, or lose the province."
agitator named:
  weight: 68
  headlines: ["{whom} {unmasks|unmask} an agent of {who}", "The hand of {who} in {title}"]
  phrases:
    - "{whom} caught an agitator {at}, who named {who} as the paymaster."
    - "Someone had been stirring up {place}. {whom} caught them, and they named {who}."
spy named:
  weight: 55
  headlines: ["{whom} {catches|catch} a spy", "{who} {is|are} caught spying"]
  phrases:
    - "A spy was taken in the camp of {whom}, and named {who}."
    - "{whom} caught a stranger counting stores and soldiers. The stranger named {who}."
zeal:
  weight: 40
  headlines: ["Zeal in the army of {who}"]
  phrases:
    - "A holy fervour swept the army of {who}, and will last to the end of turn {until}."
    - "The soldiers of {who} believe that they cannot lose, and will believe it to the end of turn {until}."
world event:
  weight: 60
  headlines: ["{event}"]
  phrases: ["{text}"]
event begins:
  weight: 48
  headlines: ["{event} in the realm of {who}", "For {who}: {event}"]
  phrases: ["{text}"]
event looms:
  weight: 46
  headlines: ["{event} ahead for {who}", "Signs of {event} for {who}"]
  phrases: ["{text}"]
event ends:
  weight: 18
  phrases: ["{text}"]

# The realms

kingdom founded:
  weight: 70
  headlines: ["{who} {takes|take} a crown", "The kingdom of {name}"]
  phrases:
    - "{who} founded the kingdom of {name}, and now {wears|wear} a crown."
    - "The lands of {who} are a kingdom now, and its name is {name}."
hidden tier reached:
  weight: 70
  headlines: ["{who} {discovers|discover} {name}", "A secret is out: {name}"]
  phrases:
    - "{who} reached {track} tier {level}, and all now know what lies there: {name}."
    - "{track} tier {level} turned out to be {name}, and {who} {has|have} it."
first to a tier:
  weight: 54
  headlines: ["{who} {leads|lead} in {track}", "A first in {track} for {who}", "{who} {pulls|pull} ahead in {track}"]
  phrases:
    - "{who} reached {track} tier {level}, which no rival has."
    - "Nobody has come as far in {track} as {who}, who now {stands|stand} at tier {level}."
    - "{who} rose to {track} tier {level}, and {has|have} it alone."
tier reached:
  weight: 50
  headlines:
    ["{who} {advances|advance} in {track}", "{track} tier {level} for {who}", "{who} {keeps|keep} up in {track}"]
  phrases:
    - "{who} reached {track} tier {level}."
    - "Steady work brought {who} to {track} tier {level}."
    - "{who} joined those who have {track} tier {level}."
    - "The realm of {who} rose to tier {level} in {track}."
provinces found:
  weight: 34
  headlines: ["{who} {gains|gain} {count} provinces", "A land rush for {who}"]
  phrases:
    - "The explorers of {who} came home with {count} claims at once: {places}."
    - "Mapmakers have work to do, for {who} now {holds|hold} {places} as well."
    - "The realm of {who} grew by {count} provinces in a turn: {places}."
province found:
  weight: 30
  headlines:
    [
      "{who} {pushes|push} out the border",
      "New land for {who}",
      "The realm of {who} grows",
      "{who} {plants|plant} a flag in {title}",
    ]
  phrases:
    - "Scouts brought {who} word of a stretch of {terrain}. It is {title} on the map now."
    - "{who} added {title} to the realm: {terrain}, and nobody's until now."
    - "The explorers of {who} crossed the {terrain} to {title}, and planted a flag there."
    - "A blank on the map turned out to be {terrain}. {who} claimed it, as {title}."
    - "{who} took possession of {title}, out in the {terrain}."
    - "Beyond the old border lay the {terrain} of {title}. {who} got there first."
    - "{who} {has|have} a new province, and did not have to fight for it: {title}, in the {terrain}."
proclamation:
  weight: 28
  headlines: ["{who} {speaks|speak}", "A word from {who}", "{who} {addresses|address} the land"]
  phrases:
    - "{who} proclaimed: “{words}”"
    - "Criers carried these words from {who}: “{words}”"
    - "{who} let it be known: “{words}”"
    - "From {who}, to all who will listen: “{words}”"
province drained:
  weight: 20
  headlines: ["{who} {drains|drain} {title}"]
  phrases: ["{who} drained {title}, which is now {terrain}.", "Ditches dug for {who} turned {title} into {terrain}."]
first of its kind:
  weight: 18
  headlines: ["The only {building} in the land", "A first for {who}", "Something new from {who}"]
  phrases:
    - "{who} built {works}. No rival has {one}."
    - "{who} put up {works}, and so became the only warlord with {one}."
    - "The builders of {who} finished {works}. No other realm can show {one}."
province named:
  weight: 15
  headlines: ["{name} is on the map"]
  phrases:
    - "{who} gave {id} the name {name}."
    - "By order of {who}, {id} is now called {name}."
    - "Mapmakers should write {name} over {id}, by the word of {who}."
razed:
  weight: 12
  phrases: ["{who} pulled down the {building} {at}.", "{who} had the {building} {at} razed."]
works:
  weight: 10
  headlines:
    [
      "{who} {builds|build}",
      "A turn for builders",
      "Work goes on",
      "Hammers at work",
      "{who} {improves|improve} the realm",
    ]
  phrases:
    - "{who} built {works}."
    - "{who} put up {works}."
    - "The builders of {who} finished {works}."
    - "{who} added {works}."
    - "The realm of {who} gained {works}."
    - "{who} paid for {works}."
    - "{who} raised {works}."
repairs:
  weight: 8
  phrases: ["{who} repaired {works}.", "{who} got {works} working again.", "{who} made good the damage to {works}."]
repaired in hardship:
  weight: 8
  phrases: ["With nothing to spend, the people of {who} patched up the {building} {at} themselves."]
note:
  weight: 20
  phrases: ["{text}"]

# For provinces that nobody has named, under the placeNames setting. Each is one word, and no ordinary one, so that the
# reader of orders cannot mistake a player's prose for it.
place names:
  phrases:
    [
      Gallowmere,
      Tarwick,
      Brinemoor,
      Kilnreach,
      Crowmarch,
      Slagden,
      Thornwaste,
      Pylonfall,
      Grimwater,
      Oxbarrow,
      Vulturesway,
      Dunmarrow,
      Wirefield,
      Lastlight,
      Cairnhollow,
      Blackculvert,
      Harrowgap,
      Mournside,
      Jackalford,
      Chalkspire,
      Nettlecombe,
      Drywick,
      Ravenscar,
      Furnacehead,
      Sallowmire,
      Windgall,
      Copperdeep,
      Yarrowfell,
      Ironwold,
      Tallowgate,
      Quarrymouth,
      Bitterholm,
      Hookstead,
      Mirefoot,
      Skullcross,
      Lanternby,
      Fallowend,
      Undercrag,
      Rookspur,
      Weirholt,
      Greyshoal,
      Knucklebank,
      Thirstmoor,
      Eldermouth,
      Pitchford,
      Shalebrook,
      Widowsreach,
      Coldkettle,
      Antlerdown,
      Norcleft,
      Gristmoor,
      Hagthorpe,
      Sunderby,
      Lodemoor,
      Kestrelholm,
      Ochrefield,
      Tinkerscar,
      Bleakhithe,
      Lyewater,
      Fennick,
      Rivetgate,
      Starvecombe,
      Umberlow,
      Wolfscombe,
      Dirgewick,
      Candlemoor,
      Pallfield,
      Adderby,
      Soothollow,
      Gannetfell,
      Marlpit,
      Hoarwick,
      Blightmere,
      Tethergate,
      Larkspit,
      Brackenshaw,
      Cullmoor,
      Ninechimneys,
      Scarpend,
      Isenfell,
      Gorsewick,
      Halfbridge,
      Murkden,
      Pikestead,
      Reekholm,
      Smeltby,
      Tumbledyke,
      Wraithmoor,
      Yokefield,
      Dolmenwick,
    ]
