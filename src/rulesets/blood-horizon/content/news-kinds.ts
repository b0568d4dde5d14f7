/**
 * Every kind of public news, and the facts that it comes with. gazette.yaml gives each kind its weight and its phrases.
 * `who`, `whom` and `foe` are seats, and `place` is a province's id: the gazette calls them by name. Any other fact is
 * printed as it is.
 */
export const NEWS_KINDS = {
  'warlord arrives': ['who', 'place'],
  'province found': ['who', 'place', 'terrain', 'how'],
  'province named': ['who', 'id', 'name'],
  'province drained': ['who', 'place', 'terrain'],
  'province ceded': ['who', 'whom', 'place'],
  'kingdom founded': ['who', 'name'],
  /** Without its name, which those who have yet to reach it may not know. */
  'tier reached': ['who', 'track', 'level'],
  built: ['who', 'place', 'building', 'count'],
  razed: ['who', 'place', 'building'],
  repaired: ['who', 'place', 'building'],
  'repaired in hardship': ['who', 'place', 'building'],

  'war declared': ['who', 'whom', 'place'],
  'raiders sighted': ['whom', 'place'],
  'ally joins': ['who', 'whom', 'place'],
  'ally barred': ['who', 'whom', 'place'],
  'commander named': ['who', 'whom', 'place'],
  'war extended': ['who', 'place', 'turns'],
  'war hastened': ['who', 'place', 'turns'],
  'attack lapses': ['conflict', 'place'],
  'target changes hands': ['conflict', 'place'],
  invasion: ['who', 'whom', 'place'],
  'invaders leave': ['who'],

  'treaty signed': ['who', 'whom', 'terms'],
  'treaty renounced': ['who', 'whom', 'terms'],
  'treaty ends': ['who', 'whom', 'terms'],
  'war ended': ['who', 'whom', 'place'],
  'ally leaves': ['who', 'whom', 'place'],
  surrender: ['who', 'whom', 'place', 'outcome'],
  'allies called': ['who', 'whom', 'foe', 'place'],
  'call refused': ['who', 'whom', 'foe', 'place'],

  revolt: ['who', 'place'],
  'event looms': ['who', 'event', 'text'],
  'spy named': ['who', 'whom'],
  'agitator named': ['who', 'whom', 'place'],
  zeal: ['who', 'until'],
  'hidden tier reached': ['who', 'track', 'level', 'name'],
  'event begins': ['who', 'event', 'text'],
  'event ends': ['who', 'event', 'text'],
  'world event': ['event', 'text'],
  'title claimed': ['who', 'turn'],
  'title lost': ['who'],
  'end nears': ['turn'],
  'game ends': ['turn', 'winners'],
  /** A finished sentence, with no facts to word it from. */
  note: ['text'],
} as const;

export type NewsKind = keyof typeof NEWS_KINDS;

export type Facts<Kind extends NewsKind> = Record<(typeof NEWS_KINDS)[Kind][number], string | number>;
