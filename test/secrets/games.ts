/**
 * One entry for each rule set. `script` leaves a game with secrets in it: every piece of secret text holds `marker`,
 * and every secret number depends on `variant`, which is 1 or 2. All else must be the same in both variants.
 *
 * `keeper` is the player who shares the secrets, or some of them, and `rival` one who must learn none.
 * `refereeCommand` is a line that works for the referee. `rivalCommand` is one that works for the rival.
 */
export const GAMES = {
  envelopes: {
    keeper: 'Ash',
    rival: 'Briar',
    refereeCommand: 'seat Cinder',
    rivalCommand: 'say hello',
    script: (marker, variant) => `
referee: seat Ash
referee: seat Briar
Ash: ${marker} in a report
referee: resolve
Ash: ${marker} still sealed, ${variant}`,
  },
};
