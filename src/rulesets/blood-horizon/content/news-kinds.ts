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
  proclamation: ['who', 'words'],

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
  'spy named': ['who', 'whom'],
  'agitator named': ['who', 'whom', 'place'],
  zeal: ['who', 'until'],
  'hidden tier reached': ['who', 'track', 'level', 'name'],
  'event looms': ['who', 'event', 'text'],
  'event begins': ['who', 'event', 'text'],
  'event ends': ['who', 'event', 'text'],
  'world event': ['event', 'text'],
  'title claimed': ['who', 'turn'],
  'title lost': ['who'],
  'end nears': ['turn'],
  'game ends': ['turn', 'winners'],
  /** A finished sentence, with no facts to word it from. */
  note: ['text'],

  // The gazette works these out for itself, from the other news and from the battles.
  'game begins': ['names'],
  'quiet turn': [],
  'new leader': ['who', 'whom'],
  'first to a tier': ['who', 'track', 'level'],
  'provinces found': ['who', 'count', 'places'],
  repairs: ['who', 'works'],
  works: ['who', 'works'],
  'first of its kind': ['who', 'works', 'building', 'one'],
  betrayal: ['who', 'whom', 'place', 'terms'],
  conquest: ['who', 'whom', 'place'],
  'warlord falls': ['who', 'whom', 'place'],
  plunder: ['who', 'whom', 'place'],
  'attack repelled': ['who', 'whom', 'place'],
  stalemate: ['who', 'whom', 'place'],
  'raid pillages': ['whom', 'place', 'loot'],
  'raid wins nothing': ['whom', 'place'],
  'raid fails': ['whom', 'place'],
} as const;

/** The sentences from which a battle is told. `side` and `enemy` are names, and a raid's attackers are "the raiders". */
export const BATTLE_LINES = {
  'armies meet': ['side', 'enemy', 'place', 'force', 'guard'],
  'walls assaulted': ['side', 'enemy', 'place', 'force', 'guard'],
  'open ground': ['side', 'enemy', 'place', 'force', 'guard'],
  unopposed: ['side', 'enemy', 'place', 'force'],
  'raid opens': ['enemy', 'place', 'force', 'guard'],
  'raid unopposed': ['enemy', 'place', 'force'],
  'allies present': ['side', 'allies'],
  conditions: ['conditions'],
  'better charge': ['side', 'enemy'],
  'better flank': ['side', 'enemy'],
  'better hold': ['side', 'enemy'],
  'in vain': ['side', 'enemy'],
  'sniper kills': ['side', 'enemy', 'dead'],
  'heavy blow': ['side', 'enemy', 'dead', 'round'],
  comeback: ['side', 'enemy'],
  pillage: ['side', 'loot'],
  'wiped out': ['side', 'enemy', 'round'],
  withdrew: ['side', 'enemy', 'round'],
  broke: ['side', 'enemy', 'round'],
  judged: ['side', 'enemy', 'round'],
  drawn: ['round'],
  upset: ['side', 'chance'],
  overruled: ['ruling'],
  'both bled': ['side', 'enemy', 'lost', 'dead'],
  'one side bled': ['side', 'enemy', 'dead'],
  bloodless: [],
} as const;

export const FACTS_OF = { ...NEWS_KINDS, ...BATTLE_LINES, 'place names': [] } as const;

export type NewsKind = keyof typeof NEWS_KINDS;
export type PhraseKind = keyof typeof FACTS_OF;

export type Facts<Kind extends PhraseKind> = Record<(typeof FACTS_OF)[Kind][number], string | number>;

/** A phrase for news with a `place` may also say `{at}`, as in "at Dustwell", and `{title}`, its name or else its id. */
export const PLACE_FORMS = ['at', 'title'] as const;

export const BLANK = /\{([^{}]*)\}/g;
