# The sentences from which a battle is told. All of them are Muster's own. Each is used only when the record shows it.
# {side} is the attacker in an opening, the winner in an ending, and otherwise whoever did the deed.

armies meet:
  phrases:
    - "{side} came against {place} with {force}, and found {guard} waiting."
    - "{side} brought {force} to {place}. {enemy} had {guard} to meet them."
    - "{enemy} drew up {guard} {at}, and {side} advanced with {force}."
    - "The lines formed {at}: {force} under {side}, and {guard} under {enemy}."
    - "{enemy} barred the way into {place} with {guard}. {side} had {force} to clear it."
walls assaulted:
  phrases:
    - "{enemy} waited behind walls with {guard}, and {side} threw {force} against them."
    - "To win {place}, {side} had to take a fortress with {force}. Inside stood {guard}."
open ground:
  phrases:
    - "The fight for {place} took place on open ground: {force} for {side}, against {guard} for {enemy}."
    - "With no wall to help, {enemy} set {guard} in the open against {side}, who had {force}."
unopposed:
  phrases:
    - "{side} came to {place} with {force}, and nobody stood in the way."
    - "{enemy} left {place} unguarded. {side} walked in with {force}."
raid opens:
  phrases:
    - "{force} came out of nowhere, and {enemy} met them {at} with {guard}."
    - "The alarm went up {at}, where {enemy} had {guard} to set against {force}."
    - "{force} fell on {place}, under no flag. {enemy} turned out {guard}."
raid unopposed:
  phrases:
    - "{force} rode into {place} under no flag, and {enemy} had nobody there to stop them."
    - "Nobody was on guard {at} when {force} arrived."
allies present:
  phrases:
    - "{allies} fought beside {side}."
    - "{side} did not stand alone: {allies} sent help."
conditions:
  phrases:
    - "Both sides had to reckon with {conditions}."
    - "{conditions} shaped the fight."
    - "Neither side could ignore {conditions}."

# Charge beats Flank, Flank beats Hold, and Hold beats Charge.
better charge:
  phrases:
    - "{enemy} set out for the flank, and {side} charged straight through the gap."
    - "{side} charged, and caught {enemy} strung out on a march round the flank."
    - "{enemy} went the long way round. {side} took the short way, at a run."
better flank:
  phrases:
    - "{enemy} stood and waited, and {side} came round the flank."
    - "{side} swung wide, and struck the standing line of {enemy} from the side."
    - "{enemy} had dug in to face the front, which was not where {side} came from."
better hold:
  phrases:
    - "{enemy} charged, and found {side} braced for it."
    - "{side} kept a tight line, and let the charge of {enemy} break on it."
    - "{enemy} came on at a run, only to meet {side} standing firm."
in vain:
  phrases: ["It was not enough.", "It did {side} no good.", "It should have told, but {enemy} fought the harder."]

sniper kills:
  phrases:
    - "Before the lines met, a shot from the ranks of {side} brought down {dead}."
    - "{enemy} lost {dead} to a marksman before the fight had begun."
heavy blow:
  phrases:
    - "In the {round} round {side} cut down {dead} at a stroke."
    - "The {round} round cost {enemy} {dead} in a single blow."
    - "The worst of it came in the {round} round, when {side} killed {dead}."
comeback:
  phrases:
    - "For a time {enemy} had the better of it."
    - "At one point {side} looked beaten."
pillage:
  phrases:
    - "{side} sent pillagers to loot {loot}."
    - "On the way, {side} pillaged {loot}."
    - "{side} found time to strip {loot} bare."

wiped out:
  phrases:
    - "By the end of the {round} round, {enemy} had nobody left standing."
    - "{side} finished it in the {round} round, and left none alive."
    - "{enemy} fought to the last, and the last fell in the {round} round."
withdrew:
  phrases:
    - "After the {round} round {enemy} drew off in good order."
    - "{enemy} had seen enough by the {round} round, and left the field to {side}."
broke:
  phrases:
    - "In the {round} round the line of {enemy} broke and ran."
    - "The {round} round was more than {enemy} could bear."
    - "{side} pressed hard, and in the {round} round {enemy} gave way."
    - "By the end of the {round} round, the survivors under {enemy} were running."
    - "The {round} round settled it, and {side} drove {enemy} from the field."
judged:
  phrases:
    - "Both still stood after the {round} round, but {side} stood stronger, and took the day."
    - "The light failed after the {round} round, with {enemy} the worse hurt."
drawn:
  phrases:
    - "It ended in the {round} round with no winner."
    - "After the {round} round neither side could claim the field."
upset:
  phrases:
    - "{side} had begun with a chance of only {chance}."
    - "Few would have bet on {side}, whose chance was {chance}."
overruled:
  phrases: ["But the referee ruled {ruling}."]

both bled:
  phrases:
    - "{side} lost {lost}, and {enemy} lost {dead}."
    - "It cost {side} {lost}, and {enemy} {dead}."
    - "{side} buried {lost}; {enemy} buried {dead}."
one side bled:
  phrases:
    - "{enemy} lost {dead}, and {side} not a unit."
    - "Only {enemy} had dead to count: {dead}."
bloodless:
  phrases:
    - "Neither side lost a unit."
    - "For all that, every unit lived."
