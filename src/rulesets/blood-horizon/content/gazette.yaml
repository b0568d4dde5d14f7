# How the gazette ranks and words each kind of news. All of it is Muster's own.
# The heaviest news leads: 100 ends the game, 80 is a conquest or a betrayal, 50 a new tier, and 10 a building.

warlord arrives:
  weight: 45
  phrases: ["{who} joins the game at {place}."]
province found:
  weight: 30
  phrases: ["{who} finds {place}, {terrain} ({how})."]
province named:
  weight: 15
  phrases: ["{who} gives {id} the name {name}."]
province drained:
  weight: 20
  phrases: ["{who} drains {place}, which becomes {terrain}."]
province ceded:
  weight: 65
  phrases: ["{who} hands {place} to {whom}."]
kingdom founded:
  weight: 70
  phrases: ["{who} founds the kingdom of {name}."]
tier reached:
  weight: 50
  phrases: ["{who} reaches {track} tier {level}."]
built:
  weight: 10
  phrases: ["{who} builds {building} in {place}."]
razed:
  weight: 12
  phrases: ["{who} razes the {building} in {place}."]
repaired:
  weight: 8
  phrases: ["{who} repairs the {building} in {place}."]
repaired in hardship:
  weight: 8
  phrases: ["The {building} in {place} is repaired."]

war declared:
  weight: 70
  phrases: ["{who} declares war on {whom} for {place}."]
raiders sighted:
  weight: 40
  phrases: ["Unknown raiders are closing on {place}."]
ally joins:
  weight: 45
  phrases: ["{who} joins {whom} at {place}."]
ally barred:
  weight: 35
  phrases: ["{who} turns {whom} away at {place}."]
commander named:
  weight: 20
  phrases: ["{whom} commands {who}'s side at {place}."]
war extended:
  weight: 25
  phrases: ["{who} extends the war for {place} by {turns}."]
war hastened:
  weight: 25
  phrases: ["{who} hastens the war for {place} by {turns}."]
attack lapses:
  weight: 35
  phrases: ["The {conflict} {place} lapses: no unit comes to attack."]
target changes hands:
  weight: 25
  phrases: ["The {conflict} {place} lapses: {place} has changed hands."]
invasion:
  weight: 72
  phrases: ["{who} declares war on {whom} for {place}."]
invaders leave:
  weight: 30
  phrases: ["{who} is gone."]

treaty signed:
  weight: 55
  phrases: ["{who} and {whom} sign a treaty: {terms}."]
treaty renounced:
  weight: 80
  phrases: ["{who} renounces the treaty with {whom}: {terms}."]
treaty ends:
  weight: 30
  phrases: ["The treaty between {who} and {whom} runs out: {terms}."]
war ended:
  weight: 65
  phrases: ["{who} and {whom} end the war for {place} by treaty."]
ally leaves:
  weight: 50
  phrases: ["{who} comes to terms with {whom}, and leaves the war for {place}."]
surrender:
  weight: 82
  phrases: ["{who} surrenders to {whom} in the war for {place}. {outcome}"]
allies called:
  weight: 45
  phrases: ["{who} calls on {whom} to keep their treaty, and fight {foe} at {place}."]
call refused:
  weight: 75
  phrases: ["{who} refuses {whom}'s call to arms against {foe} at {place}."]

revolt:
  weight: 75
  phrases: ["{place} rises against {who}."]
event looms:
  weight: 48
  phrases: ["{text}"]
spy named:
  weight: 55
  phrases: ["{whom} catches a spy, who names {who}."]
agitator named:
  weight: 68
  phrases: ["{whom} catches an agitator in {place}, who names {who}."]
zeal:
  weight: 40
  phrases: ["Zeal sweeps the army of {who}, and lasts to the end of turn {until}."]
hidden tier reached:
  weight: 70
  phrases: ["{who} reaches {track} tier {level}, which is {name}."]
event begins:
  weight: 48
  phrases: ["{text}"]
event ends:
  weight: 18
  phrases: ["{text}"]
world event:
  weight: 60
  phrases: ["{text}"]
title claimed:
  weight: 95
  phrases:
    - "{who} claims the title of ultimate warlord, and will have it at the end of turn {turn} unless someone closes the gap."
    - "{who} stands far above the rest, and claims the whole waste. The others have until the end of turn {turn} to answer."
title lost:
  weight: 90
  phrases:
    - "{who} can no longer claim the title. The waste is anyone's again."
    - "The gap closes, and the claim of {who} falls to the ground."
end nears:
  weight: 75
  phrases: ["The reckoning is near: whoever stands highest after turn {turn} is the ultimate warlord."]
game ends:
  weight: 100
  phrases: ["The game ends on turn {turn}. {winners}"]
note:
  weight: 20
  phrases: ["{text}"]
