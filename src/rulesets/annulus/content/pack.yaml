# Commander is the only archetype that the barracks rules need. The table unlocks the rest by name.
unlocked: [Commander]
implausible: []

settings:
  stackedHealth: stack
  offLadder: down
  hardDrilling: extra
  actionsPerRound: 2
  endSpentTurns: true
  openBooks: false
  soldierLevel: 5
  restoreFee: 2
  officerFee: 5
  retrainFee: 5
  drillFee: 5
  influencePerType: 2
  influencePerLevel: 3
  openWounds: false
  wallsStopShots: true
